import { setTimeout as sleep } from 'node:timers/promises';
import { count, megabytes } from '../figures.ts';
import { disband, openParty, settle, SMALL_ROOM } from '../load/crowd.ts';
import { nameOf, Visitor } from '../load/wordrace-room.ts';
import type { Plan } from '../plan.ts';
import { progress, type Finding, type Result } from '../report.ts';
import { Wordrace } from '../servers/wordrace.ts';
import { inBatches, inTurn } from '../waiting.ts';

const ROOMS_AT_ONCE = 10;
const ROOM_LIFE_MS = 1_000;
const SAMPLES = 5;
const HEAP_TOLERANCE = 1.05;
const PROGRESS_MS = 30_000;

type Level = { heap: number; timers: number; subscriptions: number };

/** A room is opened and played in. Every other one is abandoned with its round still running. */
async function visit(server: Wordrace, number: number): Promise<void> {
  const party = await openParty(server, SMALL_ROOM);
  await party.start();
  await party.race();
  if (number % 2 === 0) await party.start('daily').then(() => party.race());
  if (number % 2 === 1) await party.start().then(() => party.step());
  await settle([party]);
  disband([party]);
}

async function openAndClose(server: Wordrace, seconds: number): Promise<number> {
  const endsAt = performance.now() + seconds * 1000;
  const life = Math.min(ROOM_LIFE_MS, seconds * 1000);
  let rooms = 0;
  const reporter = setInterval(() => progress(`  ${count(rooms)} rooms so far`), PROGRESS_MS);
  await inBatches(ROOMS_AT_ONCE, ROOMS_AT_ONCE, async () => {
    while (performance.now() < endsAt) await Promise.all([visit(server, rooms++), sleep(life)]);
  });
  clearInterval(reporter);
  return rooms;
}

/** A cache that is still filling would look like a leak. */
async function fillCaches(server: Wordrace, rooms: number): Promise<void> {
  await inBatches(rooms, 5 * ROOMS_AT_ONCE, async () => {
    const visitor = new Visitor(server.port);
    await visitor.send('room:create', { name: nameOf(0) });
    visitor.client.close();
  });
}

/** The least of a few samples, because the server's heartbeat briefly holds timers of its own. */
async function levelAtRest({ restSeconds }: Plan, server: Wordrace): Promise<Level> {
  await sleep(restSeconds * 1000);
  const samples = await inTurn(SAMPLES, async () => {
    await sleep((restSeconds * 1000) / SAMPLES / 2);
    return server.probe({ collectGarbage: true });
  });
  return {
    heap: Math.min(...samples.map(({ heap }) => heap)),
    timers: Math.min(...samples.map(({ timers }) => timers)),
    subscriptions: Math.min(...samples.map(({ redis }) => redis.subscriptions)),
  };
}

function findingsOf(scenario: string, before: Level, after: Level): Finding[] {
  const returns = (key: keyof Level, target: string, show = count, tolerance = 1): Finding => {
    const measured = `${show(before[key])} before, ${show(after[key])} after`;
    return { scenario, target, measured, met: after[key] <= before[key] * tolerance };
  };
  return [
    returns('heap', 'the heap returns to its level (within 5%)', megabytes, HEAP_TOLERANCE),
    returns('timers', 'timers return to their level'),
    returns('subscriptions', 'Redis subscriptions return to their level'),
  ];
}

function detailsOf(plan: Plan, cold: Level): string {
  return (
    `### Churn\n\nThe heap is measured after a forced collection. "Before" follows a warm-up that ` +
    `compiles the code and fills the bounded caches with ${count(plan.roomsBeforeChurn)} rooms. ` +
    `Ahead of the warm-up the heap was ${megabytes(cold.heap)}, timers numbered ${cold.timers} ` +
    `and subscriptions ${cold.subscriptions}.`
  );
}

export async function churn(plan: Plan): Promise<Result> {
  const server = await Wordrace.start(plan, { PROBE_TIMERS: 'on' });
  const cold = await levelAtRest(plan, server);
  await fillCaches(server, plan.roomsBeforeChurn);
  await openAndClose(server, 5 * plan.warmUpSeconds);
  const before = await levelAtRest(plan, server);
  progress('  warmed up');
  const rooms = await openAndClose(server, plan.churnSeconds);
  const after = await levelAtRest(plan, server);
  await server.stop();
  const scenario = `${count(rooms)} rooms opening and closing in ${plan.churnSeconds} s`;
  return { findings: findingsOf(scenario, before, after), details: detailsOf(plan, cold) };
}
