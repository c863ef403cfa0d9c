import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { ROOM } from '../../server/records/rooms.ts';
import { find } from '../../server/store/kind.ts';
import type { Fields } from '../../server/store/store.ts';
import { connect, join, watch } from '../support/client.ts';
import { seenBy, viewer } from '../support/rooms.ts';
import { DAY, startServer, StoppedClock, TestClock, withAnswers } from '../support/server.ts';

// What Redis held after two days of play. Hosts have data like it, so it is never
// regenerated: a release that changes the format must still pass this test.
const fixture = (name: string): Record<string, Fields> =>
  JSON.parse(readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), 'utf8'));
const SAVED_AT = '2026-03-04T03:00:47Z';
const CLUB = { code: '5P25CJ', watchCode: '79TM2BD4' };
const HANGMAN_ROOM = 'B57XPF';
const TODAY = 'daily-1719';

const tokenOf = (name: string) => name.padEnd(43, '-');

/** Its word list has none of the stored answers, so they can only have come from the store. */
async function serveStored(stored = fixture('stored-v1'), clock = new TestClock(SAVED_AT)) {
  const server = await startServer({ words: withAnswers('mount'), clock });
  const ttlSeconds = 600;
  for (const [key, { version, ...fields }] of Object.entries(stored)) {
    const set = Object.entries(fields);
    const archive = stored[`${key}:archive`];
    if (version) await server.store.commit(key, { version, set, remove: [], archive, ttlSeconds });
  }
  return server;
}

test('version 1: a room opens with its players, today’s round, its past and its ban', async () => {
  const server = await serveStored();
  const ann = await join(server, CLUB.code, 'Ann', tokenOf('ann'));
  const minsu = await join(server, CLUB.code, '민수', tokenOf('minsu'));
  expect((await watch(server, CLUB.watchCode)).room).toMatchObject({
    title: 'Lunch club',
    timeZone: 'Asia/Seoul',
    hostId: ann.id,
    players: [
      { id: ann.id, name: 'Ann', seat: 1 },
      { id: minsu.id, name: '민수', seat: 2 },
    ],
  });
  expect(ann.game(TODAY)).toMatchObject({ status: 'won', ms: 20_003, answer: 'cynic' });
  expect(ann.round(TODAY)?.bot).toMatchObject({ rows: [{ word: 'spill' }, { word: 'cynic' }] });
  expect(await minsu.play(TODAY, 'cynic')).toMatchObject({
    status: 'won',
    rows: [{ word: 'crane' }, { word: 'cynic' }],
  });
  expect((await ann.must('room:standings', {})).standings).toMatchObject({
    allTime: [
      { playerId: ann.id, played: 2, wins: 2, points: 11 },
      { playerId: minsu.id, played: 2, wins: 0, points: 9 },
    ],
    days: [{ puzzle: 1717, winners: [ann.id], results: [{ guesses: 2 }, { guesses: 3 }] }, {}],
  });
  expect((await ann.must('room:history', {})).history.ranking).toMatchObject([
    { playerId: ann.id, place: 1, words: 2 },
    { playerId: minsu.id, place: 2, words: 2 },
  ]);
  const eve = await connect(server, { token: tokenOf('eve') });
  expect(await eve.outcome('room:join', { code: CLUB.code, name: 'Eve' })).toBe('kicked');
});

test('version 1: a match and a run of Hangman go on from where they were', async () => {
  const server = await serveStored();
  const ann = await join(server, CLUB.code, 'Ann', tokenOf('ann'));
  expect(ann.round('8NNGJH-2')?.match).toMatchObject({ number: 2, of: 3, points: { [ann.id]: 2 } });
  expect(await ann.play('8NNGJH-2', 'dread')).toMatchObject({
    status: 'won',
    rows: [{ word: 'fjord' }, { word: 'dread' }],
  });
  server.clock.skip(190_000);
  expect(await ann.play('8NNGJH-3', 'those')).toMatchObject({ status: 'won' });

  const minsu = await join(server, HANGMAN_ROOM, '민수', tokenOf('minsu'));
  expect(minsu.game('BFSDQK-1')).toMatchObject({ mask: '____e_', tried: ['z', 'e'], misses: 1 });
  expect(await minsu.play('BFSDQK-1', ...'gardn')).toMatchObject({ solved: 1, mask: '_____' });
});

test('version 1: a player keeps their history, and a puzzle its answer', async () => {
  const server = await serveStored();
  const minsu = await connect(server, { token: tokenOf('minsu') });
  expect((await minsu.must('player:home', {})).home).toMatchObject({
    name: '민수',
    rooms: [{ code: HANGMAN_ROOM }, { code: CLUB.code }],
    statistics: { played: 1, won: 1, distribution: [0, 0, 1, 0, 0, 0] },
  });
  await minsu.must('room:create', { name: '민수' });
  expect(minsu.game(TODAY)).toMatchObject({ rows: [{ word: 'crane' }] });
  const replay = await minsu.start({ mode: 'daily', date: '2026-03-02' });
  expect(await minsu.play(replay, 'those')).toMatchObject({ status: 'won' });
});

describe('version 1, with games in progress in two rooms:', () => {
  const [FAMILY, OFFICE] = ['XKSQMX', '8R4346'];

  function serveInPlay() {
    const clock = new StoppedClock();
    clock.skip(DAY);
    return serveStored(fixture('stored-v1-in-play'), clock);
  }

  test('an attempt that both rooms hold is still one attempt', async () => {
    const server = await serveInPlay();
    const atHome = await join(server, FAMILY, 'Ben', tokenOf('ben'));
    const atWork = await join(server, OFFICE, 'Ben', tokenOf('ben'));
    const rows = [{ word: 'fjord' }, { word: 'nymph' }];
    for (const tab of [atHome, atWork])
      expect(tab.game('daily-1720')).toMatchObject({ hard: true, rows });
    const outcomes = await Promise.all([
      atHome.outcome('round:guess', { round: 'daily-1720', turn: 2, text: 'sleep' }),
      atWork.outcome('round:guess', { round: 'daily-1720', turn: 2, text: 'spell' }),
    ]);
    expect(outcomes.sort()).toEqual(['ok', 'stale_turn']);
    expect(await atWork.play('daily-1720', 'spill')).toMatchObject({ status: 'won', turn: 4 });
    expect(await atHome.play('daily-1720')).toMatchObject({ status: 'won', turn: 4 });
  });

  test('yesterday’s game, a paused match, a solo run and a device link all go on', async () => {
    const server = await serveInPlay();
    const ann = await join(server, FAMILY, 'Ann', tokenOf('ann'));
    expect(ann.room).toMatchObject({ founder: 'Ann', standIn: true });
    expect(await ann.play('daily-1719', 'dread')).toMatchObject({ status: 'won', turn: 2 });
    expect((await ann.must('player:home', {})).home.statistics.won).toBe(1);
    server.clock.skip(5_000);
    expect(await ann.play('FR3HCB-2', 'dread')).toMatchObject({ status: 'won' });
    const ben = await join(server, OFFICE, 'Ben', tokenOf('ben'));
    expect(await ben.play('BMTVK3-1', 'q')).toMatchObject({ tried: ['z', 'q'], misses: 2 });
    const claimed = await ben.must('player:claim', { code: 'zCwYRP9FBga_TucvYdOJjw' });
    // The link sealed the token's 32 bytes, and this made-up token has two bits more.
    const sealed = await connect(server, { token: tokenOf('ann').replace(/-$/, '8') });
    expect((await connect(server, claimed)).id).toBe(sealed.id);
  });

  test('a room is written back whole in today’s format, and opens the same from that', async () => {
    const server = await serveInPlay();
    const ann = await join(server, FAMILY, 'Ann', tokenOf('ann'));
    const before = await ann.sync();
    expect((await server.store.read(`wordrace:v1:room:{${FAMILY}}`)).version).toMatch(/^3:/);
    const reread = (await find(server.store, ROOM, FAMILY))!;
    expect(JSON.parse(JSON.stringify(seenBy(reread, viewer(ann.id)).rounds))).toEqual(
      before.rounds,
    );
  });
});
