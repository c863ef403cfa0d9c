import { afterAll, expect, test } from 'vitest';
import { Analyst } from '../../server/analysis/analyst.ts';
import { Solver } from '../../server/analysis/solver.ts';
import { HARD, lists, NORMAL, pool } from './lists.ts';

const analyst = new Analyst(pool);
const solver = new Solver(lists);

afterAll(() => analyst.close());

test('each of several games at once gets its own analysis', async () => {
  const games = ['crane', 'adieu', 'hills'].map((opener) => [opener, 'still', 'spill']);
  for (const mode of [NORMAL, HARD]) {
    const analyses = await Promise.all(games.map((game) => analyst.analyse('spill', game, mode)));
    expect(analyses).toEqual(games.map((game) => solver.analyse('spill', game, mode)));
  }
});

test('a game is analysed once', async () => {
  const ask = () => analyst.analyse('crown', ['slate', 'crown']);
  const [first, meanwhile] = await Promise.all([ask(), ask()]);
  expect(meanwhile).toBe(first);
  expect(await ask()).toBe(first);
});

test.each([NORMAL, HARD])('the bot varies its opener, with %o', async (mode) => {
  const lines = await Promise.all(Array.from({ length: 40 }, () => analyst.solve('crown', mode)));
  expect(new Set(lines.map(([opener]) => opener)).size).toBeGreaterThan(5);
  expect(lines).toEqual(lines.map(([opener]) => solver.solve('crown', mode, opener)));
});

test('a bad word fails its own call only', async () => {
  const bad = analyst.analyse('spill', ['no']);
  const good = analyst.analyse('spill', ['spill']);
  await expect(bad).rejects.toThrow('five lower-case letters');
  expect(await good).toHaveLength(1);
});

test('a refusal for being busy is not cached', async () => {
  const backlog = Array.from({ length: 1000 }, () => analyst.solve('crown', NORMAL));
  await expect(analyst.analyse('crown', ['crown'])).rejects.toThrow('too busy');
  await Promise.all(backlog);
  expect(await analyst.analyse('crown', ['crown'])).toHaveLength(1);
});
