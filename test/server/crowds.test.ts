import { expect, test, vi } from 'vitest';
import { join, roomOfTwo } from '../support/client.ts';
import { BUNDLED, startServer } from '../support/server.ts';

test('a player gets their own run’s words alone, and loses a leaver’s game without the round', async () => {
  const server = await startServer({ words: { ...BUNDLED, drawable: ['banana'] } });
  const { ann, ben } = await roomOfTwo(server);
  const round = await ann.start({ mode: 'hangman', hideAll: true });
  for (const player of [ben, ann]) await player.play(round, 'b', 'a', 'n');
  await expect.poll(() => ann.round(round)?.phase).toBe('finished');
  expect(ann.game(round)).toHaveProperty('words');
  expect(ann.game(round, ben.id)).not.toHaveProperty('words');

  await ben.must('room:leave', { keepResults: false });
  await expect.poll(() => ann.game(round, ben.id)).toBeUndefined();
  expect(ann.updates.findLast(({ lostGames }) => lostGames)).toMatchObject({
    removed: [ben.id],
    lostGames: [{ round, player: ben.id }],
  });
  const { rounds } = ann.room;
  expect(rounds).toEqual((await ann.sync()).rounds);
});

test('one table can be asked for without the rest, and is current', async () => {
  const server = await startServer();
  const { ann, code } = await roomOfTwo(server);
  const cat = await join(server, code, 'Cat');
  const round = await ann.start({ mode: 'daily' });
  for (const [index, player] of [ann, cat].entries()) {
    await player.play(round, server.answer());
    const { standings } = await ann.must('room:standings', { only: 'week' });
    expect(standings).toMatchObject({ today: [], month: [], allTime: [], days: [] });
    expect(standings.week).toEqual((await ann.must('room:standings', {})).standings.week);
    expect(standings.week).toHaveLength(index + 1);
  }
});

test('the analysis of some players can be asked for without the others', async () => {
  const server = await startServer();
  const { ann, ben } = await roomOfTwo(server);
  const round = await ann.start({ mode: 'daily' });
  for (const player of [ann, ben]) await player.play(round, server.answer());
  const { analysis } = await ben.must('round:analysis', { round, players: [ben.id] });
  expect(Object.keys(analysis)).toEqual([ben.id]);
});

test('a swamped server puts off a return to a seat, and takes it once it has caught up', async () => {
  const server = await startServer();
  const { ann, ben, code } = await roomOfTwo(server);
  const readFields = server.store.readFields.bind(server.store);
  const others = await Promise.all([1, 2, 3, 4].map(() => join(server, code, 'Cat')));
  let letGo = () => {};
  const held = new Promise<void>((resolve) => (letGo = resolve));
  vi.spyOn(server.store, 'readFields').mockImplementation((...asked) =>
    held.then(() => readFields(...asked)),
  );
  const crowd = [ann, ...others];
  const backlog = crowd.flatMap((client) =>
    Array.from({ length: 165 }, () => client.send('room:peek', { code })),
  );
  // An unknown command is refused at once, so its answer shows that the rest have arrived.
  await Promise.all(crowd.map((client) => client.send('no:such' as 'room:sync', {})));

  const early = ben.send('room:resume', { code });
  await ben.send('no:such' as 'room:sync', {});
  letGo();
  expect(await early).toMatchObject({ ok: false, error: { code: 'unavailable' } });
  await Promise.all(backlog);
  expect(await ben.send('room:resume', { code })).toMatchObject({ ok: true });
});
