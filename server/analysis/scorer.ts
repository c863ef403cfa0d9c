import { type Pattern, sharesOf } from './patterns.ts';
import { letterOf, type Part, placesOf, type Spelling } from './spelling.ts';

const MAX_CACHED_BYTES = 2 * 2 ** 20;

/**
 * Scores a guess against many answers at once.
 *
 * Each part of a guess has a column of shares, 16 bits for each answer, and the patterns are the
 * sum of those columns. No sum overflows its 16 bits, so one 32-bit addition serves two answers.
 */
export class Scorer {
  /** For each letter that some answer has, its places in every answer. */
  private readonly places: (Uint8Array | undefined)[] = [];
  private readonly columns = new Map<Part, Int32Array>();
  private readonly sums: Int32Array;
  /** The same memory as the sums. */
  private readonly patterns: Uint16Array;

  constructor(private readonly answers: readonly Spelling[]) {
    this.sums = new Int32Array(Math.ceil(answers.length / 2));
    this.patterns = new Uint16Array(this.sums.buffer, 0, answers.length);
    answers.forEach(({ parts }, index) => {
      for (let at = 0; at < parts.length; at++) {
        const part = parts.charCodeAt(at);
        (this.places[letterOf(part)] ??= new Uint8Array(answers.length))[index] = placesOf(part);
      }
    });
  }

  /** The pattern for each answer, in order. The next call overwrites it. */
  score({ parts }: Spelling): Uint16Array {
    this.sums.fill(0);
    for (let at = 0; at < parts.length; at++) this.add(parts.charCodeAt(at));
    return this.patterns;
  }

  /** The answers for which a guess would show this pattern. */
  matching(guess: Spelling, pattern: Pattern): Spelling[] {
    const patterns = this.score(guess);
    return this.answers.filter((_, index) => patterns[index] === pattern);
  }

  private add(part: Part): void {
    const { sums } = this;
    const places = this.places[letterOf(part)];
    if (!places) return;
    const column = this.columns.get(part) ?? this.cacheColumn(part, places);
    if (!column) return addShares(this.patterns, part, places);
    for (let i = 0; i < sums.length; i++) sums[i] = (sums[i] ?? 0) + (column[i] ?? 0);
  }

  /** Undefined once the cache is full. */
  private cacheColumn(part: Part, places: Uint8Array): Int32Array | undefined {
    if (this.columns.size * this.sums.byteLength > MAX_CACHED_BYTES) return undefined;
    const column = new Int32Array(this.sums.length);
    addShares(new Uint16Array(column.buffer), part, places);
    this.columns.set(part, column);
    return column;
  }
}

function addShares(patterns: Uint16Array, part: Part, places: Uint8Array): void {
  const shares = sharesOf(placesOf(part));
  for (let i = 0; i < places.length; i++) {
    patterns[i] = (patterns[i] ?? 0) + (shares[places[i] ?? 0] ?? 0);
  }
}
