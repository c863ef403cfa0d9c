import { once } from 'node:events';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { Analyst } from '../../server/analysis/analyst.ts';
import { Solver } from '../../server/analysis/solver.ts';
import { game, HARD, inventWords, lists, NORMAL } from './lists.ts';

const analyst = new Analyst();
const solver = new Solver(lists);
const english = { id: 'en 5', answers: lists.answers, guesses: () => lists.guesses };

afterAll(() => analyst.close());

function listsOf(id: string, words: string[], answers = words) {
  return { id, answers, guesses: vi.fn(() => words) };
}

test('each of several games at once gets its own analysis', async () => {
  for (const mode of [NORMAL, HARD]) {
    const games = ['crane', 'hills'].map((first) => game('spill', [first, 'still', 'spill'], mode));
    const analyses = await Promise.all(games.map((each) => analyst.analyse(english, each)));
    expect(analyses).toEqual(games.map((each) => solver.analyse(each)));
  }
});

test('a game is analysed once', async () => {
  const ask = () => analyst.analyse(english, game('crown', ['slate', 'crown']));
  const [first, meanwhile] = await Promise.all([ask(), ask()]);
  expect(meanwhile).toBe(first);
  expect(await ask()).toBe(first);
});

test('lists are sent once, and again after others have taken their place', async () => {
  const words = inventWords(20, 4);
  const all = [1, 2, 3, 4, 5].map((size) => listsOf(`size ${size}`, words.slice(0, size)));
  const before = async (each, guess) =>
    (await analyst.analyse(each, game(words[0], [guess])))[0].before;
  await Promise.all(words.slice(0, 10).map((guess) => before(all[0], guess)));
  expect(all[0].guesses).toHaveBeenCalledTimes(1);
  expect(await Promise.all(all.map((each) => before(each, words[10])))).toEqual([1, 2, 3, 4, 5]);
  expect(await before(all[0], words[11])).toBe(1);
  expect(all[0].guesses).toHaveBeenCalledTimes(2);
});

test("the largest lists, one after another, fit the worker's heap", async () => {
  const words = inventWords(120_000, 8);
  for (const id of ['one', 'two', 'three', 'four']) {
    const large = listsOf(id, words, words.slice(0, 2500));
    const [first] = await analyst.analyse(large, game('unlisted', [words[0]], HARD));
    expect(first.before).toBe(120_001);
  }
});

test('a bad word fails its own call only', async () => {
  const bad = analyst.analyse(english, game('spill', ['no']));
  const good = analyst.analyse(english, game('spill', ['spill']));
  await expect(bad).rejects.toThrow('one length');
  expect(await good).toHaveLength(1);
});

test('a refusal for being busy is not cached', async () => {
  const ask = (answer: string) => analyst.analyse(english, game(answer, [answer]));
  const backlog = lists.answers
    .filter((answer) => answer !== 'spill')
    .slice(0, 1000)
    .map(ask);
  await expect(ask('cecum')).rejects.toThrow('at limit');
  await Promise.all(backlog);
  expect(await ask('cecum')).toHaveLength(1);
});

async function analystAtWork() {
  const own = new Analyst();
  onTestFinished(() => own.close());
  const ask = (guess: string, source = english) => own.analyse(source, game('spill', [guess]));
  const [[thread]] = await Promise.all([once(process, 'worker'), ask('crane')]);
  return { ask, thread };
}

test('a thread that runs out of memory fails its queue, and a new one is sent the lists', async () => {
  const { ask } = await analystAtWork();
  const words = Array.from({ length: 3_000_000 }, (_, index) =>
    index.toString(36).padStart(8, 'a'),
  );
  const queue = [ask('spoil', listsOf('huge', words, ['aaaaaaaa'])), ask('spell')];
  expect(await Promise.allSettled(queue)).toMatchObject([
    { reason: { code: 'ERR_WORKER_OUT_OF_MEMORY' } },
    { status: 'rejected' },
  ]);
  expect(await ask('still')).toEqual(solver.analyse(game('spill', ['still'])));
});

test('a thread has room for a list of 200,000 words', async () => {
  const wordAt = (index: number) => (index * 7919).toString(26).padStart(8, '0');
  const words = Array.from({ length: 200_000 }, (_, index) => wordAt(index));
  const lists = listsOf('long', words, words.slice(0, 1_000));
  const [analysis] = await analyst.analyse(lists, game(wordAt(1), [wordAt(2)]));
  expect(analysis).toMatchObject({ word: wordAt(2), before: 1_000 });
});

test('an idle thread ends, and the next game starts another', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const { ask, thread } = await analystAtWork();
  const exited = once(thread, 'exit');
  vi.advanceTimersByTime(3 * 60_000);
  vi.useRealTimers();
  await exited;
  expect(await ask('still')).toEqual(solver.analyse(game('spill', ['still'])));
});
