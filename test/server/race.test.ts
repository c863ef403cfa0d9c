import { describe, expect, test } from 'vitest';
import { connect, join, roomOfTwo, watch } from '../support/client.ts';
import { startServer, withAnswers } from '../support/server.ts';

const words = withAnswers('spill');
const MISSES = ['crane', 'mount', 'dough', 'whack', 'fjord', 'nymph'];

async function race(options: { hard?: boolean } = {}) {
  const server = await startServer({ words });
  const room = await roomOfTwo(server);
  const round = await room.ann.start({ mode: 'daily', ...options });
  return { server, round, ...room };
}

describe('a race on today’s word', () => {
  test('follows the wire contract from a new room to a win', async () => {
    const { ann, ben, round } = await race();
    expect(await ann.sync()).toMatchObject({
      hostId: ann.id,
      players: [
        { id: ann.id, name: 'Ann', online: true },
        { id: ben.id, name: 'Ben', online: true },
      ],
      rounds: [{ id: round, mode: 'daily', phase: 'playing', puzzle: 1719 }],
    });
    expect(await ann.send('round:guess', { round, turn: 0, text: ' HeLLo ' })).toMatchObject({
      ok: true,
      game: {
        status: 'playing',
        turn: 1,
        rows: [{ word: 'hello', tiles: ['gray', 'gray', 'yellow', 'green', 'gray'] }],
      },
    });
    expect(await ann.play(round, 'spill')).toMatchObject({ status: 'won', answer: 'spill' });
    expect(await ben.play(round, ...MISSES)).toMatchObject({ status: 'lost', answer: 'spill' });
    expect(await ben.outcome('round:guess', { round, turn: 6, text: 'spill' })).toBe('not_playing');
  });

  test('tells an unfinished rival and a spectator colours, and nothing else', async () => {
    const { server, ann, ben, spectator, round, code, watchCode } = await race();
    await ben.play(round, 'crane');
    await ann.play(round, 'fjord', 'nymph', 'spill');
    await expect.poll(() => spectator.game(round, ann.id)?.status).toBe('won');
    await expect.poll(() => ben.game(round, ann.id)?.status).toBe('won');
    for (const viewer of [ben, spectator]) {
      await viewer.sync();
      await viewer.send('round:guess', { round, turn: 9, text: 'zzzzz' });
      expect(await viewer.outcome('round:analysis', { round })).toBe('not_finished');
      await viewer.send('room:standings', {});
      await viewer.send('player:home', {});
      await viewer.send('room:peek', { code: watchCode });
    }
    const benAgain = await join(server, code, 'Ben', ben.identity.token);
    const lateSpectator = await watch(server, watchCode);

    for (const viewer of [ben, benAgain, spectator, lateSpectator]) {
      const traffic = viewer.traffic.join('\n');
      expect(traffic).toContain('"green","green","green","green","green"');
      expect(traffic).not.toMatch(/fjord|nymph|spill|"answer"|"definition"/i);
      expect(traffic).not.toContain(ann.identity.token);
    }
    expect(benAgain.traffic.join()).toContain('crane');
    for (const viewer of [spectator, lateSpectator]) {
      expect(viewer.traffic.join()).not.toMatch(new RegExp(`crane|${code}|${ben.identity.token}`));
    }
  });

  test('shows everyone’s letters to whoever finishes, as they finish', async () => {
    const { ann, ben, round } = await race();
    await ben.play(round, 'crane');
    await ann.play(round, 'spill');
    await expect.poll(() => ann.game(round, ben.id)).toMatchObject({ rows: [{ word: 'crane' }] });
    expect(ann.round(round)?.solution).toEqual({ answer: 'spill', definition: expect.any(String) });
    await ben.play(round, 'mount');
    await expect
      .poll(() => ann.game(round, ben.id))
      .toMatchObject({ rows: [{}, { word: 'mount' }] });
  });

  test('shows today’s letters to a spectator only once they have finished it somewhere', async () => {
    const { server, ann, ben, spectator, round } = await race();
    await ann.play(round, 'spill');
    await ben.play(round, 'spill');
    await spectator.sync();
    expect(spectator.traffic.join()).not.toContain('spill');

    const elsewhere = await connect(server, { token: spectator.identity.token });
    await elsewhere.must('room:create', { name: 'Sue' });
    await elsewhere.play(await elsewhere.start({ mode: 'daily', alone: true }), 'spill');
    await spectator.sync();
    expect(spectator.game(round, ann.id)).toMatchObject({ rows: [{ word: 'spill' }] });
  });

  test('gives a player who watches their own room none of their letters', async () => {
    const { server, ann, round, code } = await race();
    await ann.play(round, 'crane');
    const television = await watch(server, code, ann.identity.token);
    expect(television.traffic.join()).not.toContain('crane');
    expect(await television.outcome('round:guess', { round, turn: 1, text: 'spill' })).toBe(
      'not_playing',
    );
  });

  test.each([
    ['spil', 'wrong_length', 'The word must have 5 letters.'],
    ['sp1l', 'wrong_length', 'The word must have 5 letters.'],
    ['sp1ll', 'not_letters', 'Use English letters only.'],
    ['안녕하세요', 'not_letters', 'Use English letters only.'],
    ['zzzzz', 'not_in_list', 'That word is not in the list.'],
  ])('refuses %s with %s, at no cost of a turn', async (text, code, message) => {
    const { ann, round } = await race();
    const reply = await ann.send('round:guess', { round, turn: 0, text });
    expect(reply).toMatchObject({ ok: false, error: { code, message } });
    expect(await ann.play(round, 'crane')).toMatchObject({ turn: 1 });
  });

  test('in hard mode, refuses a guess that ignores a clue and says which', async () => {
    const { ann, round } = await race({ hard: true });
    await ann.play(round, 'hello');
    expect(await ann.send('round:guess', { round, turn: 1, text: 'label' })).toMatchObject({
      error: { code: 'hard_mode', message: 'Hard mode: letter 4 must be L.' },
    });
    expect(await ann.play(round, 'spill')).toMatchObject({ status: 'won', turn: 2 });
  });

  test.each(['daily', 'random'] as const)('counts a repeated %s turn once', async (mode) => {
    const server = await startServer({ words: withAnswers('spill', 'those') });
    const { ann, code } = await roomOfTwo(server);
    const secondTab = await join(server, code, 'Ann', ann.identity.token);
    const round = await ann.start({ mode });
    const guess = { round, turn: 0, text: 'crane' };
    const replies = await Promise.all(
      [ann, secondTab, ann].map((tab) => tab.must('round:guess', guess)),
    );
    expect(replies.map(({ game }) => game.turn)).toEqual([1, 1, 1]);
    expect(await ann.outcome('round:guess', { ...guess, text: 'mount' })).toBe('stale_turn');
    expect(await ann.outcome('round:guess', { ...guess, turn: 2 })).toBe('stale_turn');
    await expect.poll(() => secondTab.game(round)).toMatchObject({ rows: [{ word: 'crane' }] });
  });

  test('takes no guess during the countdown, which ends by itself', async () => {
    const server = await startServer({ words });
    const { ann, ben } = await roomOfTwo(server);
    const round = await ann.start({ mode: 'daily', countdownSeconds: 60 });
    await expect.poll(() => ben.round(round)?.phase).toBe('countdown');
    expect(await ben.outcome('round:guess', { round, turn: 0, text: 'crane' })).toBe('not_playing');
    server.clock.skip(60_000);
    await expect.poll(() => ben.round(round)?.phase).toBe('playing');
  });

  test('lets a latecomer play on their own clock, but not start for others', async () => {
    const { server, ann, round, code } = await race();
    await ann.play(round, 'crane', 'spill');
    server.clock.skip(3_600_000);
    const cat = await join(server, code, 'Cat');
    expect(await cat.outcome('round:guess', { round, turn: 0, text: 'spill' })).toBe('not_playing');
    expect(await cat.outcome('round:start', { mode: 'daily' })).toBe('not_host');
    expect(await cat.start({ mode: 'daily', alone: true })).toBe(round);
    expect((await cat.play(round, 'spill')).ms).toBeLessThan(60_000);
  });

  test('keeps every viewer’s updates equal to a fresh snapshot', async () => {
    const { server, ann, ben, spectator, round, code } = await race();
    const cat = await join(server, code, 'Cat');
    await Promise.all([ann.play(round, 'crane', 'spill'), ben.play(round, 'mount', 'dough')]);
    await ann.must('room:kick', { playerId: cat.id });
    const live = await ann.start({ mode: 'hangman' });
    await ben.must('round:guess', { round: live, turn: 0, text: 'e' });
    const { revision } = await ann.sync();
    for (const viewer of [ben, spectator]) {
      await expect.poll(() => viewer.room.revision).toBeGreaterThanOrEqual(revision);
      const followed = { ...viewer.room, now: 0, revision: 0 };
      expect(followed).toEqual({ ...(await viewer.sync()), now: 0, revision: 0 });
      expect(viewer.gaps).toEqual([]);
    }
  });
});
