import { describe, expect, test } from 'vitest';
import { connect, join, roomOfTwo } from '../support/client.ts';
import { REDIS } from '../support/programs.ts';
import type { TestRedis } from '../support/redis.ts';
import { DAY, startServer, withAnswers } from '../support/server.ts';

const words = withAnswers('spill', 'those');
const DAY_SECONDS = DAY / 1000;

/** For each kind of key, what the keys of that kind have left, rounded up to `unit` seconds. */
async function lifetimes(redis: TestRedis, unit: number) {
  const found: Record<string, number[]> = {};
  for (const key of await redis.command<string[]>('KEYS', '*')) {
    const kind = key.replace(/^wordrace:v1:|:\{.*\}/g, '');
    const seconds = await redis.command<number>('TTL', key);
    found[kind] = [...new Set(found[kind]).add(seconds < 0 ? Infinity : Math.ceil(seconds / unit))];
  }
  return found;
}

describe.skipIf(!REDIS)('every key expires:', () => {
  const HOURS_IN_A_DAY = 24;

  test('a room that was never played in after a day', async () => {
    const server = await startServer({ words });
    await roomOfTwo(server);
    expect(await lifetimes(server.redis!, 3600)).toMatchObject({
      room: [HOURS_IN_A_DAY],
      watch: [HOURS_IN_A_DAY + 1],
    });
  });

  test('each other kind as documented, counted from its last use', async () => {
    const server = await startServer({ words });
    const redis = server.redis!;
    const { ann, code } = await roomOfTwo(server);
    await ann.play(await ann.start({ mode: 'daily' }), server.answer());
    await ann.must('round:bot', { round: 'daily-1719' });
    await ann.must('player:link', {});
    await ann.must('room:settings', { listed: true });
    server.clock.skip(2 * DAY);
    await ann.sync();
    const room = `wordrace:v1:room:{${code}}`;
    const used = [room, `${room}:archive`, `wordrace:v1:player:{${ann.id}}`];
    for (const key of used) expect(await redis.command('EXPIRE', key, '600')).toBe(1);
    await join(server, code, 'Ann', ann.identity.token);

    await expect
      .poll(() => lifetimes(redis, DAY_SECONDS))
      .toEqual({
        room: [90],
        'room:archive': [90],
        watch: [91],
        player: [365],
        puzzle: [5 * 365],
        seed: [7],
        transfer: [1],
        listings: [1],
        process: [1],
        uptime: [1],
        activity: [32],
      });
    expect(await lifetimes(redis, 60)).toMatchObject({
      transfer: [10],
      listings: [1],
      process: [1],
    });
  });
});

test('a room that expires while it is open sends its members away, and stays gone', async () => {
  const server = await startServer({ words });
  const { ann, ben, code } = await roomOfTwo(server);
  const closed = new Promise((resolve) => ben.socket.once('room:closed', resolve));
  const key = `wordrace:v1:room:{${code}}`;
  await server.store.delete(key);
  expect(await ann.outcome('room:settings', { locked: true })).toBe('room_not_found');
  expect(await closed).toMatchObject({ code: 'room_not_found' });
  expect(await server.store.read(key)).toEqual({});
});

test('a room of format 2 loses its list of stand-ins’ changes at its next write', async () => {
  const server = await startServer({ words });
  const { ann, code } = await roomOfTwo(server);
  const key = `wordrace:v1:room:{${code}}`;
  const set = Object.entries({ standInChanges: '[{"kind":"removed","by":"Ben"}]' });
  await server.store.commit(key, { version: '2:99:old', set, remove: [], ttlSeconds: 600 });
  await ann.must('room:settings', { title: 'Ours' });
  const stored = await server.store.read(key);
  expect(stored.version).toMatch(/^3:/);
  expect(stored).not.toHaveProperty('standInChanges');
  expect((await ann.sync()).players).toHaveLength(2);
});

describe('data from a newer version', () => {
  async function withNewer(kind: 'room' | 'player' | 'watch' | 'puzzle') {
    const server = await startServer({ words });
    const room = await roomOfTwo(server);
    const { today } = await room.ann.sync();
    const ids = {
      room: room.code,
      player: room.ann.id,
      watch: room.watchCode,
      puzzle: today.puzzle,
    };
    const key = `wordrace:v1:${kind}:{${ids[kind]}}`;
    const set = Object.entries({ novelty: 'not even JSON' });
    await server.store.commit(key, { version: '99:99:new', set, remove: [], ttlSeconds: 600 });
    const before = await server.store.read(key);
    const expectUntouched = async () => expect(await server.store.read(key)).toEqual(before);
    return { ...room, server, expectUntouched };
  }

  test('is refused in a room, whether it is open or not', async () => {
    const { server, ann, ben, spectator, code, expectUntouched } = await withNewer('room');
    expect(await ann.outcome('room:settings', { title: 'Ours' })).toBe('newer_format');
    expect(await ben.outcome('room:sync', {})).toBe('newer_format');
    expect(await ben.outcome('player:delete', {})).toBe('newer_format');
    for (const member of [ann, spectator]) await member.must('room:exit', {});
    const cat = await connect(server);
    expect(await cat.outcome('room:join', { code, name: 'Cat' })).toBe('newer_format');
    await cat.must('room:create', { name: 'Cat' });
    await expectUntouched();
  });

  test('is refused in a player’s record', async () => {
    const { ann, code, expectUntouched } = await withNewer('player');
    expect(await ann.outcome('room:join', { code, name: 'Anna' })).toBe('newer_format');
    expect(await ann.outcome('round:start', { mode: 'daily' })).toBe('newer_format');
    expect(await ann.outcome('player:delete', {})).toBe('newer_format');
    await expectUntouched();
  });

  test('is refused in a watch code, which play in its room does not renew', async () => {
    const { ann, spectator, watchCode, expectUntouched } = await withNewer('watch');
    await ann.play(await ann.start({ mode: 'random' }), 'crane');
    expect(await spectator.outcome('room:watch', { code: watchCode })).toBe('newer_format');
    await expectUntouched();
  });

  test('is refused in a puzzle', async () => {
    const { ann, expectUntouched } = await withNewer('puzzle');
    expect(await ann.outcome('round:start', { mode: 'daily' })).toBe('newer_format');
    await expectUntouched();
  });
});
