import type { Word } from '../words/word-pool.ts';
import { guessesToFind } from './outlook.ts';
import { ALL_GREEN, PATTERN_COUNT, Scorer, toGuess } from './patterns.ts';

export const TOP_RATING = 99;

/** The guesses that a word saves over one that tells nothing, as a share of what the best saves. */
export function skill(candidateCount: number, cost: number, bestCost: number): number {
  const wasted = guessesToFind(candidateCount);
  return toRating((wasted - cost) / (wasted - bestCost));
}

/** The share of the candidates that would have left more to do than the answer. Ties count half. */
export function luck(candidates: readonly Word[], word: Word, answer: Word): number {
  const patterns = new Scorer(candidates).score(toGuess(word));
  const sizes = new Int32Array(PATTERN_COUNT);
  for (const pattern of patterns) sizes[pattern] = (sizes[pattern] ?? 0) + 1;
  sizes[ALL_GREEN] = 0;
  const left = Int32Array.from(patterns).map((pattern) => sizes[pattern] ?? 0);
  const actual = left[candidates.indexOf(answer)] ?? 0;
  const lead = left.reduce((sum, other) => sum + Math.sign(other - actual), 0);
  return toRating((1 + lead / candidates.length) / 2);
}

function toRating(share: number): number {
  return Math.round(TOP_RATING * Math.max(share, 0));
}
