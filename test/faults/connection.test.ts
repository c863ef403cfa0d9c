import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { join, watch } from '../support/client.ts';
import { serveProgram } from '../support/process.ts';
import { scratchFolder } from '../support/programs.ts';
import { DAY, HOUR, startServer } from '../support/server.ts';
import { startBalancer } from './balancer.ts';
import { startPollingProxy } from './polling-proxy.ts';
import { audit, nextMiss, Player, seatTable } from './players.ts';

async function tableBehindBalancer() {
  const server = await serveProgram({ PATH: scratchFolder() });
  const balancer = await startBalancer([server.port]);
  const table = await seatTable([balancer]);
  return { server, balancer, table, ann: table.players[0] };
}

describe('the client’s connection', () => {
  test('takes the server’s time zone when the device names one that the server lacks', async () => {
    const { connection } = new Player(await startServer({ env: { TIME_ZONE: 'Asia/Seoul' } }));
    const reply = await connection.enter('room:create', { name: 'Ann', timeZone: 'Etc/Unknown' });
    expect(reply).toMatchObject({ ok: true, room: { timeZone: 'Asia/Seoul' } });
  });

  test('does not wait for its timeout when a line ends between the upgrade and the first packet', async () => {
    const { balancer, ann } = await tableBehindBalancer();
    balancer.truncateNext();
    balancer.cut();
    await ann.connection.until(({ status }) => status === 'offline');
    // The timeout of a return is 25 s.
    expect(await ann.connection.until(({ status }) => status === 'online', 15_000)).toBe(true);
  });

  test.each([
    ['is cut', true],
    ['goes silent', false],
  ])('sends a guess again if the line %s before its answer', async (_, isCut) => {
    const { server, balancer, table, ann } = await tableBehindBalancer();
    const spectator = await watch(server, table.code);
    balancer.loseAnswers();
    const guesses = Promise.all(table.rounds.map((round) => ann.offer(round, nextMiss())));
    const turns = () => table.rounds.map((id) => spectator.game(id, ann.identity.playerId)?.turn);
    await expect.poll(turns).toEqual([1, 1]);
    expect(ann.acknowledged).toBe(0);
    if (isCut) balancer.cut();
    expect(await guesses).toMatchObject([{ game: { turn: 1 } }, { game: { turn: 1 } }]);
    await audit(server, table);
  });

  test('gives up a long-polling request that never ends, and sends its guess again', async () => {
    const server = await startServer();
    const proxy = await startPollingProxy(server.port);
    const ann = new Player(proxy);
    await ann.connection.enter('room:create', { name: 'Ann' });
    await ann.connection.send('round:start', { mode: 'daily', countdownSeconds: 0 });
    await ann.connection.sync();
    proxy.holdNextPost();
    const guess = ann.offer(ann.room.rounds[0]!.id, nextMiss());
    // Left to Socket.IO's own heartbeat, this takes half a minute.
    expect(await ann.connection.until(({ status }) => status === 'offline', 15_000)).toBe(true);
    expect(await guess).toMatchObject({ game: { turn: 1 } });
  });

  test.each([
    ['a month ahead', 30 * DAY],
    ['past midnight', 13 * HOUR],
  ])('sets its clock again when the server’s jumps %s', async (_, ms) => {
    const server = await startServer();
    const ann = new Player(server);
    await ann.connection.enter('room:create', { name: 'Ann' });
    server.clock.skip(ms);
    await join(server, ann.room.code!, 'Ben');
    await expect.poll(() => Math.abs(ann.connection.now() - server.clock.now())).toBeLessThan(HOUR);
  });

  test('plays a guess made as the device wakes from a long sleep', async () => {
    const { server, table, ann } = await tableBehindBalancer();
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 90_000, shouldAdvanceTime: true });
    onTestFinished(() => void vi.useRealTimers());
    expect(await ann.offer(table.rounds[0], nextMiss())).toMatchObject({ ok: true });
    await audit(server, table);
  });

  test('stays out of a room that it left while a snapshot was on its way', async () => {
    const { ann } = await tableBehindBalancer();
    const syncing = ann.connection.sync();
    await Promise.all([syncing, ann.connection.exit()]);
    expect(ann.connection.state.room).toBeUndefined();
  });

  test('gives up a waiting guess when it is closed', async () => {
    const { server, table, ann } = await tableBehindBalancer();
    await server.stop('SIGKILL');
    const guess = ann.offer(table.rounds[0], nextMiss());
    await ann.connection.until(({ status }) => status === 'offline');
    ann.connection.close();
    expect(await guess).toMatchObject({ error: { code: 'offline' } });
  });
});
