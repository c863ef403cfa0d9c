import { type Pattern, sharesOf } from './patterns.ts';
import {
  letterOf,
  type Part,
  PLACE_SETS,
  type Places,
  placesOf,
  type Spelling,
} from './spelling.ts';

interface PlaceCount {
  readonly places: Places;
  readonly count: number;
}

/** About how many pairs of guess and candidate one search scores. */
const PAIR_BUDGET = 60_000;
const MIN_LENGTH = 200;
/** The cut is read off a sample, because sorting every guess would take longer than the search. */
const SAMPLE_SIZE = 1000;

/**
 * The guesses worth rating in full, in their given order: those whose letters, each taken alone,
 * reveal the most. That ignores how letters overlap, but costs one addition a letter.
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

/** Rates a guess by the bits that each of its letters would reveal, added up. */
function promiseAmong(candidates: readonly Spelling[]): (guess: Spelling) => number {
  const counts = countPlaces(candidates);
  const known = new Float64Array(counts.length * PLACE_SETS).fill(-1);
  const learn = (part: Part): number =>
    (known[part] = entropy(split(part, counts[letterOf(part)]), candidates.length));
  return ({ parts }) => {
    let sum = 0;
    for (let at = 0; at < parts.length; at++) {
      const part = parts.charCodeAt(at);
      if (known[part] === -1) learn(part);
      sum += known[part] ?? 0;
    }
    return sum;
  };
}

/** For each letter, how many candidates have it in each set of places, in the order of the sets. */
function countPlaces(candidates: readonly Spelling[]): PlaceCount[][] {
  const counts = new Map<Part, number>();
  for (const { parts } of candidates) {
    for (let at = 0; at < parts.length; at++)
      counts.set(parts.charCodeAt(at), (counts.get(parts.charCodeAt(at)) ?? 0) + 1);
  }
  const byLetter: PlaceCount[][] = [];
  for (const [part, count] of [...counts].sort(([a], [b]) => a - b)) {
    (byLetter[letterOf(part)] ??= []).push({ places: placesOf(part), count });
  }
  return byLetter;
}

/** Groups the candidates that have a part's letter by the colours it would show; gives the sizes. */
function split(part: Part, counts: readonly PlaceCount[] = []): number[] {
  const shares = sharesOf(placesOf(part));
  const groups = new Map<Pattern, number>();
  for (const { places, count } of counts) {
    const share = shares[places] ?? 0;
    groups.set(share, (groups.get(share) ?? 0) + count);
  }
  return [...groups.values()];
}

/** The bits in a split. The candidates in none of the groups count as one more. */
function entropy(groups: readonly number[], total: number): number {
  const rest = groups.reduce((left, size) => left - size, total);
  const bits = (size: number): number => (size / total) * Math.log2(total / Math.max(size, 1));
  return groups.reduce((sum, size) => sum + bits(size), bits(rest));
}
