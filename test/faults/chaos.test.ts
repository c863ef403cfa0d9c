import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { MAX_GUESSES } from '../../shared/game-views.ts';
import type { StartRequest } from '../../shared/round-commands.ts';
import { REDIS } from '../support/programs.ts';
import { lmdbFolder } from '../support/stores.ts';
import { startBalancer } from './balancer.ts';
import { withDevices } from './devices.ts';
import { audit, expectAllInformed, insist, nextMiss, PATIENCE, seatTable } from './players.ts';
import { FAR_ZONE, type Player, roundsOf, type Table, withChallenge } from './players.ts';
import { restartable, startDurableRedis } from './processes.ts';

const SEED = process.env.CHAOS_SEED ?? '1';
const STORE = process.env.CHAOS_STORE ?? 'redis';
const KILLS = Number(process.env.CHAOS_KILLS ?? 4);
const GUESSES = Number(process.env.CHAOS_GUESSES ?? 500);
const TABLES_AT_ONCE = 8;
const SEATS = 4;
const LONGEST_BACK_OFF_MS = 3_500;
// Among hundreds of kills, some client is unlucky many times in a row.
PATIENCE.timeout += KILLS * 500;

/** Each part of the run has its own stream, so that timing changes no other part's choices. */
function randomStream(name: string) {
  let draws = 0;
  return (bound: number) =>
    createHash('sha256').update(`${SEED}:${name}:${draws++}`).digest().readUInt32BE() % bound;
}

type Faults = Record<string, () => Promise<void>>;

/** Two processes share one Redis. */
async function onRedis() {
  const redis = await startDurableRedis();
  const env = { REDIS_URL: redis.url, RATE_LIMITS: 'off' };
  const random = randomStream('store');
  const faults: Faults = {
    async redisKills() {
      await redis.kill();
      await sleep(random(500));
      await redis.start();
    },
    async redisFreezes() {
      redis.signal('SIGSTOP');
      await sleep(500 + random(2_500));
      redis.signal('SIGCONT');
    },
    async redisFull() {
      await redis.command('CONFIG', 'SET', 'maxmemory', '1');
      await sleep(random(500));
      await redis.command('CONFIG', 'SET', 'maxmemory', '0');
    },
  };
  return { redis, faults, servers: await Promise.all([restartable(env), restartable(env)]) };
}

/** LMDB is inside the one process that serves its folder, and is killed with it. */
async function onLmdb() {
  const server = await restartable({ DATA_DIR: await lmdbFolder(), RATE_LIMITS: 'off' });
  return { redis: undefined, faults: {} as Faults, servers: [server] as const };
}

async function startSite() {
  const site = await (STORE === 'lmdb' ? onLmdb() : onRedis());
  return { ...site, balancer: await startBalancer(site.servers.map(({ port }) => port)) };
}

function faultsOf({ faults, servers, balancer }: Awaited<ReturnType<typeof startSite>>): Faults {
  const random = randomStream('faults');
  const restartOne = async (signal: NodeJS.Signals) => {
    const server = servers[random(servers.length)]!;
    const exitCode = await server.stop(signal);
    // Any other code means that the process had already died of something else.
    expect(exitCode, server.program.output.stderr).toBe(signal === 'SIGTERM' ? 0 : null);
    await server.start();
  };
  return {
    ...faults,
    serverKills: () => restartOne('SIGKILL'),
    serverStops: () => restartOne('SIGTERM'),
    async networkCuts() {
      balancer.loseAnswers();
      await sleep(random(100));
      balancer.cut();
    },
  };
}

const GAMES: StartRequest[] = [{ mode: 'random' }, { mode: 'royale' }, { mode: 'teams' }];

/** Team-mates all vote for the same words, so each acknowledged vote must become a row. */
async function playOut(
  player: Player,
  round: string,
  agreed: string[],
  random: (bound: number) => number,
) {
  await expect.poll(() => player.round(round), PATIENCE).toBeDefined();
  const { mode } = player.round(round)!.options;
  // A Royale goes on into its second word.
  for (let turn = 0; turn < MAX_GUESSES + 2 * Number(mode === 'royale'); turn++) {
    await sleep(random(100));
    const text = mode === 'teams' ? agreed[turn]! : nextMiss();
    const reply = await insist(() => player.offer(round, text));
    if (!reply.ok) return expectLeftOut(player, round, reply.error.code);
    if (mode === 'teams') await expectRow(player, round, turn);
  }
}

/** A failure says whether it was the connection or the ballot that stood still. */
async function expectRow(player: Player, round: string, turn: number) {
  const game = () => player.round(round)!.games[player.identity.playerId];
  const seen = () => JSON.stringify([player.connection.state.status, player.room.players, game()]);
  const hasRow = () => (game()?.turn ?? 0) > turn || seen();
  await expect.poll(hasRow, PATIENCE).toBe(true);
}

/** A live round does not wait for a player who is away for long, nor a Royale for its start. */
async function expectLeftOut(player: Player, round: string, code: string) {
  expect(code).toBe('not_playing');
  if (player.round(round)!.options.mode === 'royale')
    return expect(player.ledger.get(round)).toBeUndefined();
  await expect.poll(() => player.round(round)?.phase).toBe('finished');
}

describe.skipIf(!REDIS && STORE === 'redis')(`chaos on ${STORE}`, () => {
  test(
    `seed ${SEED}: no acknowledged guess is lost over ${KILLS} kills and ${GUESSES} guesses`,
    { timeout: 120_000 + KILLS * 15_000 + GUESSES * 50 },
    async () => {
      const began = performance.now();
      const site = await startSite();
      const faults = faultsOf(site);
      const counts = Object.fromEntries(Object.keys(faults).map((name) => [name, 0]));
      const tables: Table[] = [];
      const guesses = () =>
        tables.flatMap(({ players }) => players).reduce((sum, each) => sum + each.acknowledged, 0);
      const deviceAudits: ((server: { url: string }) => Promise<void>)[] = [];
      let isOver = false;

      const keepPlaying = async (lane: number) => {
        const random = randomStream(`lane ${lane}`);
        while (!isOver) {
          const game = GAMES[lane % GAMES.length];
          const table = await seatTable([site.balancer], SEATS, game, FAR_ZONE);
          if (lane % 2 === 1) await withChallenge(table);
          const devices = lane % 4 < 2 ? await withDevices(site.balancer, table) : undefined;
          if (devices) deviceAudits.push(devices.audit);
          const agreed = Array.from({ length: MAX_GUESSES }, nextMiss);
          tables.push(table);
          const { players } = table;
          await Promise.all(
            players.flatMap((one) =>
              roundsOf(table, one).map((id) => playOut(one, id, agreed, random)),
            ),
          );
          await expectAllInformed(table);
          for (const { connection } of players) connection.close();
          devices?.close();
        }
      };
      const keepBreaking = async () => {
        const random = randomStream('order');
        while (counts.serverKills! + (counts.redisKills ?? 0) < KILLS || guesses() < GUESSES) {
          const deck = ['serverKills', 'serverKills', ...Object.keys(faults)];
          while (deck.length > 0) {
            // Each fault strikes a game in progress.
            const enough = guesses() + 20 + random(80);
            await expect.poll(guesses, { timeout: 45_000, interval: 10 }).toBeGreaterThan(enough);
            const [fault] = deck.splice(random(deck.length), 1) as [string];
            await faults[fault]!();
            counts[fault]!++;
          }
          // With no second server to go to, a client that has backed off would never get back in.
          if (site.servers.length === 1) await sleep(LONGEST_BACK_OFF_MS);
        }
      };
      const lanes = Array.from({ length: TABLES_AT_ONCE }, (_, lane) => keepPlaying(lane));
      await Promise.all([...lanes, keepBreaking().finally(() => (isOver = true))]);

      // What is audited has come back from the disk, into a process with nothing cached.
      await Promise.all([site.redis?.kill(), ...site.servers.map(({ stop }) => stop('SIGKILL'))]);
      await site.redis?.start();
      await site.servers[0].start();
      const unaudited = [...tables];
      const keepAuditing = async () => {
        while (unaudited.length > 0) await audit(site.servers[0], unaudited.pop()!);
      };
      await Promise.all(lanes.map(keepAuditing));
      for (const auditDevices of deviceAudits) await auditDevices(site.servers[0]);
      const seconds = Math.round((performance.now() - began) / 1000);
      console.log({ seed: SEED, ...counts, rooms: tables.length, guesses: guesses(), seconds });
    },
  );
});
