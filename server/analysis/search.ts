import type { Candidates } from './candidates.ts';
import { shortlist } from './shortlist.ts';
import type { Spelling } from './spelling.ts';

export interface RatedGuess {
  readonly guess: Spelling;
  readonly cost: number;
}

/** Costs closer than this differ by rounding alone. */
export const TIE = 1e-9;

/** The most promising options, best first. */
export function rankGuesses(candidates: Candidates, options: readonly Spelling[]): RatedGuess[] {
  return shortlist(options, candidates.words)
    .map((guess) => ({ guess, cost: candidates.cost(guess) }))
    .sort((a, b) => a.cost - b.cost);
}

/** The best of the candidates and the options. A tie goes to a candidate, then to the earlier. */
export function bestGuess(candidates: Candidates, options: readonly Spelling[]): RatedGuess {
  const hopeful = cheapest(candidates, shortlist(candidates.words, candidates.words));
  // A word that cannot win leaves at least one guess to make, so it cannot beat this.
  if (hopeful.cost <= 1) return hopeful;
  return cheapest(candidates, [hopeful.guess].concat(shortlist(options, candidates.words)));
}

function cheapest(candidates: Candidates, guesses: readonly Spelling[]): RatedGuess {
  let best: RatedGuess | undefined;
  for (const guess of guesses) {
    const cost = candidates.cost(guess);
    if (!best || cost < best.cost - TIE) best = { guess, cost };
  }
  if (!best) throw new Error('There is no word to choose from.');
  return best;
}
