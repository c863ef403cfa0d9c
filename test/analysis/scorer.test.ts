import { expect, test } from 'vitest';
import { toPattern } from '../../server/analysis/patterns.ts';
import { Scorer } from '../../server/analysis/scorer.ts';
import { spell } from '../../server/analysis/spelling.ts';
import { scoreGuess } from '../../server/games/wordle/tiles.ts';
import { everyNth, lists } from './lists.ts';

function disagreements(answers: readonly string[], guesses: readonly string[]) {
  const scorer = new Scorer(answers.map(spell));
  return guesses.flatMap((guess) => {
    const patterns = scorer.score(spell(guess));
    return answers
      .filter((answer, index) => patterns[index] !== toPattern(scoreGuess(answer, guess)))
      .map((answer) => `${guess} against ${answer}`);
  });
}

function allWords(letters: string, length: number): string[] {
  if (length === 0) return [''];
  return allWords(letters, length - 1).flatMap((start) => [...letters].map((end) => start + end));
}

test('fast scoring agrees with scoreGuess on every arrangement of three letters', () => {
  const words = allWords('amz', 5);
  expect(words).toHaveLength(243);
  expect(disagreements(words, words)).toEqual([]);
});

test('fast scoring agrees with scoreGuess on real words', () => {
  expect(disagreements(lists.answers, everyNth(lists.guesses, 100))).toEqual([]);
});

test('different rows of tiles have different patterns', () => {
  const colours = { x: 'gray', y: 'yellow', g: 'green' };
  const rows = allWords('xyg', 5).map((row) => [...row].map((tile) => colours[tile]));
  expect(new Set(rows.map(toPattern)).size).toBe(243);
});
