import { setTimeout as sleep } from 'node:timers/promises';
import { MAX_GUESSES } from '../../shared/game-views.ts';
import { REACTIONS } from '../../shared/room-views.ts';
import { figure, percent } from '../figures.ts';
import { gather, guessesInARound, openParty, recordLatencies } from '../load/crowd.ts';
import { stagger, warmUp } from '../load/crowd.ts';
import type { Delays, Latencies } from '../load/ledger.ts';
import { pace } from '../load/pace.ts';
import type { Party } from '../load/party.ts';
import { itemAt } from '../load/room.ts';
import type { Visitor, WordraceRoom } from '../load/wordrace-room.ts';
import { requireOpenFiles } from '../machine.ts';
import type { Plan } from '../plan.ts';
import { progress, type Result } from '../report.ts';
import { Wordrace } from '../servers/wordrace.ts';
import { inTurn } from '../waiting.ts';
import { effortOf, finish } from './measure.ts';

/** Picks close when the first player finishes. */
const PICKING_SHARE = 0.6;

type Stage = Party<WordraceRoom>;
type Act = (spectator: Visitor, index: number) => Promise<unknown>;

/** Every spectator does it once, evenly over so many milliseconds. */
async function spread({ room, size }: Stage, ms: number, act: Act): Promise<void> {
  const began = performance.now();
  const answers = [];
  for (const [index, spectator] of room.visitors.slice(size.players).entries()) {
    const early = began + (index * ms) / size.spectators - performance.now();
    if (early >= 1) await sleep(early);
    answers.push(act(spectator, index));
  }
  await Promise.all(answers);
}

function pickAndReact(stage: Stage, roundMs: number): Promise<unknown> {
  const { round, visitors } = stage.room;
  const favourite = (index: number): string =>
    itemAt(visitors, index % stage.size.players).identity.playerId;
  const pick: Act = (spectator, index) =>
    spectator.send('round:pick', { round, playerId: favourite(index) });
  const react: Act = (spectator, index) =>
    spectator.send('room:react', { emoji: itemAt(REACTIONS, index % REACTIONS.length) });
  return Promise.all([spread(stage, roundMs * PICKING_SHARE, pick), spread(stage, roundMs, react)]);
}

/** One whole round, up to the moment when everyone is shown all the letters. */
async function playRound(plan: Plan, stage: Stage, neighbours: Party[]): Promise<void> {
  const seconds = MAX_GUESSES * plan.secondsBetweenGuesses.stream;
  const parties = [stage, ...neighbours];
  const guesses = guessesInARound(parties);
  await Promise.all([
    pace(parties, guesses / seconds, guesses),
    pickAndReact(stage, seconds * 1000),
  ]);
}

function tableOf(big: Latencies, small: Latencies, use: string): string[][] {
  const row = (name: string, delays: Delays): string[] => [
    name,
    ...[50, 99, 100].map((rank) => figure(delays.percentile(rank))),
  ];
  return [
    [`from a guess (${use})`, 'p50 ms', 'p99 ms', 'worst ms'],
    row('to its acknowledgement', big.acknowledgements),
    row('to the other players', big.rivals),
    row('to the spectators', big.spectators),
    row('to rivals in the rooms next door', small.rivals),
  ];
}

export async function stream(plan: Plan): Promise<Result> {
  requireOpenFiles(plan.players + plan.bigRoom.players + plan.bigRoom.spectators);
  const server = await Wordrace.start(plan);
  const neighbours = await gather(server, plan.players);
  await warmUp(neighbours, 1).then(() => stagger(neighbours));
  const stage = await openParty(server, plan.bigRoom);
  await stage.start();
  progress('  everyone is watching');
  const [big, small] = [recordLatencies([stage]), recordLatencies(neighbours)];
  const play = (): Promise<void> => playRound(plan, stage, neighbours);
  const { ms, cpuMs } = await effortOf(server, () => inTurn(2 * plan.repeats, play));
  const use = `core ${percent(cpuMs / ms)} busy, ${figure((await server.probe()).peakBytes / 1e6)} MB`;
  await finish(server, [stage, ...neighbours]);
  return { table: tableOf(big, small, use) };
}
