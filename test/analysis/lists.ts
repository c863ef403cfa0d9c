import { loadWords } from '../../server/words/load.ts';

export const { pool } = loadWords();
export const lists = { answers: pool.answers, guesses: [...pool.guesses] };

export const NORMAL = { hard: false };
export const HARD = { hard: true };

export function everyNth<T>(items: readonly T[], step: number) {
  return items.filter((_, index) => index % step === 0);
}
