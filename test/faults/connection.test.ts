import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { watch } from '../support/client.ts';
import { serveProgram } from '../support/process.ts';
import { scratchFolder } from '../support/programs.ts';
import { startServer } from '../support/server.ts';
import { startBalancer } from './balancer.ts';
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
    expect(await guess).toMatchObject({ error: { code: 'unavailable' } });
  });
});
