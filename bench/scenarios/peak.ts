import { setTimeout as sleep } from 'node:timers/promises';
import type { Panel } from '../chart.ts';
import { count, figure, medianAndRange, times } from '../figures.ts';
import { flatOut, gather, SMALL_ROOM } from '../load/crowd.ts';
import type { Plan } from '../plan.ts';
import type { Finding, Result } from '../report.ts';
import { NAMES, type Server } from '../servers/contenders.ts';
import { comparisonTable, interleave, pick, ratioTo } from './compare.ts';
import type { ByServer, Columns } from './compare.ts';
import { effortOf, finish, type Effort } from './measure.ts';

const SATURATED = 0.9;

const METHOD =
  'Each player has one guess in flight. Acknowledged guesses are counted, and each must also reach ' +
  'every rival. When a room has seen all six guesses of every player, its host starts the next ' +
  'word; that takes time, and counts for nothing. Figures are medians, with ranges in brackets. ' +
  "Wordrace's CPU includes Redis.";

const COLUMNS: Columns<Effort> = {
  'guesses/s': (runs) => medianAndRange(runs.map((run) => run.guessesPerSecond)),
  'CPU µs a guess': (runs) => medianAndRange(runs.map((run) => run.microsecondsPerGuess)),
};

async function measure(plan: Plan, server: Server): Promise<Effort> {
  const parties = await gather(server, plan.players);
  const effort = await flatOut(parties, async () => {
    await sleep(plan.warmUpSeconds * 1000);
    return effortOf(server, parties, () => sleep(plan.seconds * 1000));
  });
  await finish(server, parties);
  return effort;
}

function findingsOf(scenario: string, rates: ByServer<number[]>): Finding[] {
  const [relay, colyseus] = [ratioTo('Socket.IO relay', rates), ratioTo('Colyseus', rates)];
  return [
    {
      scenario,
      target: "at least 0.8 × the relay's guesses/s",
      measured: times(relay),
      met: relay >= 0.8,
    },
    { scenario, target: 'goal: more than Colyseus', measured: times(colyseus), met: colyseus > 1 },
  ];
}

function warnings(runs: ByServer<Effort[]>): string[] {
  const isDoubtful = (run: Effort): boolean =>
    run.serverCpu < SATURATED || run.generatorCpu > SATURATED;
  return NAMES.filter((name) => runs[name].some(isDoubtful)).map(
    (name) => `**${name} may have been held back**, by the generator or by other work on its core.`,
  );
}

export async function peak(plan: Plan): Promise<Result> {
  const summarise = (run: Effort): string => `${figure(run.guessesPerSecond)} guesses/s`;
  const runs = await interleave(plan, (server) => measure(plan, server), summarise);
  const rates = pick(runs, (run) => run.guessesPerSecond);
  const title = `${count(plan.players)} players in rooms of ${SMALL_ROOM.players}, flat out`;
  const panel: Panel = { title, hint: 'longer is better', unit: 'guesses/s', runs: rates };
  const details = [`### ${title}`, comparisonTable(runs, COLUMNS), METHOD, ...warnings(runs)];
  return { findings: findingsOf(title, rates), details: details.join('\n\n'), panels: [panel] };
}
