import type { Word } from '../words/word-pool.ts';
import { Outlook } from './outlook.ts';
import { type Guess, toGuess } from './patterns.ts';

export interface RatedGuess {
  readonly guess: Guess;
  readonly cost: number;
}

/** With more candidates than this, a sample of them picks the guesses worth rating in full. */
const SAMPLE_SIZE = 256;
const SHORTLIST_SIZE = 500;

/** Costs closer than this differ by rounding alone. */
export const TIE = 1e-9;

/** The strongest of the options, best first. */
export function rankGuesses(candidates: readonly Word[], options: readonly Guess[]): RatedGuess[] {
  return rank(new Outlook(candidates), shortlist(candidates, options));
}

/** The best of the candidates and the options. In a tie, the earlier wins. */
export function bestGuess(candidates: readonly Word[], options: readonly Guess[]): RatedGuess {
  const outlook = new Outlook(candidates);
  const hopeful = cheapest(outlook, sample(candidates).map(toGuess));
  // A word that cannot win leaves at least one guess to make, so it cannot beat this.
  if (hopeful.cost <= 1) return hopeful;
  return cheapest(outlook, [hopeful.guess].concat(shortlist(candidates, options)));
}

function cheapest(outlook: Outlook, guesses: readonly Guess[]): RatedGuess {
  let best: RatedGuess | undefined;
  for (const guess of guesses) {
    const cost = outlook.cost(guess);
    if (!best || cost < best.cost - TIE) best = { guess, cost };
  }
  if (!best) throw new Error('There is no word to choose from.');
  return best;
}

function rank(outlook: Outlook, guesses: readonly Guess[]): RatedGuess[] {
  const costs = Float64Array.from(guesses, (guess) => outlook.cost(guess));
  // Sorting bare numbers to find the cut is many times faster than sorting every guess.
  const cut = costs.toSorted()[SHORTLIST_SIZE] ?? Infinity;
  const rated: RatedGuess[] = [];
  guesses.forEach((guess, index) => {
    const cost = costs[index] ?? Infinity;
    if (cost <= cut) rated.push({ guess, cost });
  });
  return rated.sort((a, b) => a.cost - b.cost).slice(0, SHORTLIST_SIZE);
}

function shortlist(candidates: readonly Word[], options: readonly Guess[]): readonly Guess[] {
  if (candidates.length <= SAMPLE_SIZE) return options;
  return rank(new Outlook(sample(candidates)), options).map(({ guess }) => guess);
}

/** Evenly spread, so that the same position always gets the same verdict. */
function sample(words: readonly Word[]): Word[] {
  return words.filter((_, index) => (index * SAMPLE_SIZE) % words.length < SAMPLE_SIZE);
}
