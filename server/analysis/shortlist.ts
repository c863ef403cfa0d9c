import { type Pattern, shareOf } from './patterns.ts';
import {
  letterOf,
  type Part,
  PART_COUNT,
  PLACE_SETS,
  placesOf,
  type Spelling,
  toPart,
} from './spelling.ts';

/** About how many pairs of guess and candidate one search scores. */
const PAIR_BUDGET = 60_000;
const MIN_LENGTH = 200;
/** The cut is read off a sample, because sorting every guess would take longer than the search. */
const SAMPLE_SIZE = 1000;

/**
 * The guesses worth rating in full, in their given order: those whose letters, each taken alone,
 * reveal the most. That ignores how letters overlap, but costs five additions a guess.
 */
export function shortlist(
  guesses: readonly Spelling[],
  candidates: readonly Spelling[],
): readonly Spelling[] {
  const length = Math.max(PAIR_BUDGET / candidates.length, MIN_LENGTH);
  if (guesses.length <= length) return guesses;
  const promise = promiseAmong(candidates);
  const step = Math.ceil(guesses.length / SAMPLE_SIZE);
  const sample = new Float64Array(guesses.filter((_, index) => index % step === 0).map(promise));
  const cut = sample.sort().at(-Math.ceil(length / step)) ?? 0;
  return guesses.filter((guess) => promise(guess) >= cut);
}

function promiseAmong(candidates: readonly Spelling[]): (guess: Spelling) => number {
  const counts = new Int32Array(PART_COUNT);
  for (const { parts } of candidates) {
    for (const part of parts) counts[part] = (counts[part] ?? 0) + 1;
  }
  const known = new Array<number | undefined>(PART_COUNT);
  const bitsOf = (part: Part): number =>
    (known[part] ??= entropy(split(part, counts), candidates.length));
  return ({ parts }) => parts.reduce((bits, part) => bits + bitsOf(part), 0);
}

/** The sizes of the groups into which a part's tiles sort the candidates that have its letter. */
function split(part: Part, counts: Int32Array): number[] {
  if (placesOf(part) === 0) return [];
  const groups = new Map<Pattern, number>();
  for (let places = 1; places < PLACE_SETS; places++) {
    const count = counts[toPart(letterOf(part), places)];
    const share = shareOf(placesOf(part), places);
    if (count) groups.set(share, (groups.get(share) ?? 0) + count);
  }
  return [...groups.values()];
}

/** The bits in a split. Whatever the groups leave of the total is one more group. */
function entropy(groups: readonly number[], total: number): number {
  const rest = groups.reduce((left, size) => left - size, total);
  const bits = (size: number): number => (size / total) * Math.log2(total / Math.max(size, 1));
  return groups.reduce((sum, size) => sum + bits(size), bits(rest));
}
