import { count, figure, times } from '../figures.ts';
import { gather, openParty, settle, SMALL_ROOM, stagger, warmUp } from '../load/crowd.ts';
import type { Party } from '../load/party.ts';
import type { WordraceRoom } from '../load/wordrace-room.ts';
import type { Plan } from '../plan.ts';
import { progress, type Finding, type Result } from '../report.ts';
import { Wordrace } from '../servers/wordrace.ts';
import { inTurn } from '../waiting.ts';
import { cpuShares, finish, pacedEffort, type Effort } from './measure.ts';

/** Revisions and times gain digits, so "no growth" has to allow a little. */
const BYTES_TOLERANCE = 1.1;
/** With the default length this spans a whole cycle of pings, which idle connections also cost. */
const CPU_WINDOWS = 15 / 7;

/** The worst case, in which no two guesses share an update. A round's start and end count too. */
export async function bytesPerGuess(party: Party<WordraceRoom>): Promise<number> {
  await party.start();
  const before = party.room.updateBytes;
  await inTurn(party.guessesPerRound, async () => {
    await party.step();
    await settle([party]);
  });
  return (party.room.updateBytes - before) / party.guessesPerRound / party.size.players;
}

export function bytesFinding(scenario: string, grown: number, base: number): Finding {
  return {
    scenario: `Bytes per guess to one viewer, ${scenario}`,
    target: `no growth (at most ${times(BYTES_TOLERANCE)})`,
    measured: `${times(grown / base)}: ${figure(grown)} against ${figure(base)}`,
    met: grown / base <= BYTES_TOLERANCE,
  };
}

async function bytesAgainstSize(plan: Plan): Promise<Finding> {
  const server = await Wordrace.start(plan);
  const small = await openParty(server, SMALL_ROOM);
  const large = await openParty(server, { players: plan.bigRoom.players, spectators: 0 });
  const [grown, base] = [await bytesPerGuess(large), await bytesPerGuess(small)];
  await finish(server, [small, large]);
  return bytesFinding(`room of ${large.size.players} against ${small.size.players}`, grown, base);
}

async function effortWith(plan: Plan, players: number): Promise<Effort> {
  const server = await Wordrace.start(plan);
  const parties = await gather(server, players);
  await warmUp(parties.slice(0, plan.players / SMALL_ROOM.players), plan.warmUpSeconds);
  await stagger(parties);
  const guesses = plan.guessesPerSecond * plan.seconds * CPU_WINDOWS;
  const effort = await pacedEffort(server, parties, plan.guessesPerSecond, guesses);
  await finish(server, parties);
  progress(`  ${count(players)} connections: ${costOf(effort)}`);
  return effort;
}

function costOf(effort: Effort): string {
  return `${figure(effort.microsecondsPerGuess)} µs (${cpuShares(effort)})`;
}

async function cpuAgainstConnections(plan: Plan): Promise<Finding> {
  const [few, many] = [
    await effortWith(plan, plan.players),
    await effortWith(plan, plan.manyPlayers),
  ];
  const ratio = many.microsecondsPerGuess / few.microsecondsPerGuess;
  const sizes = `${count(plan.manyPlayers)} connections against ${count(plan.players)}`;
  return {
    scenario: `CPU per guess at ${plan.guessesPerSecond} guesses/s, ${sizes}`,
    target: 'at most 1.5 ×',
    measured: `${times(ratio)}: ${costOf(many)} against ${costOf(few)}`,
    met: ratio <= 1.5,
  };
}

export async function growth(plan: Plan): Promise<Result> {
  return { findings: [await bytesAgainstSize(plan), await cpuAgainstConnections(plan)] };
}
