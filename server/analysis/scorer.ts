import { type Pattern, shareOf } from './patterns.ts';
import {
  LETTER_COUNT,
  letterOf,
  type Part,
  PART_COUNT,
  placesOf,
  type Spelling,
} from './spelling.ts';

/**
 * Scores a guess against many answers at once.
 *
 * Each part of a guess has a column of shares, a byte for each answer, and the patterns are the sum
 * of five columns. No sum overflows its byte, so one 32-bit addition serves four answers.
 */
export class Scorer {
  /** For each letter, a row with its places in each answer. */
  private readonly places: Uint8Array;
  private readonly columns = new Array<Int32Array | undefined>(PART_COUNT);
  private readonly sums: Int32Array;
  private readonly patterns: Uint8Array;

  constructor(private readonly answers: readonly Spelling[]) {
    this.sums = new Int32Array(Math.ceil(answers.length / 4));
    this.patterns = new Uint8Array(this.sums.buffer, 0, answers.length);
    this.places = new Uint8Array(LETTER_COUNT * answers.length);
    answers.forEach(({ parts }, index) => {
      for (const part of parts) {
        if (placesOf(part)) this.places[letterOf(part) * answers.length + index] = placesOf(part);
      }
    });
  }

  /** The pattern for each answer, in order. The next call overwrites it. */
  score({ parts }: Spelling): Uint8Array {
    const a = this.column(parts[0]);
    const b = this.column(parts[1]);
    const c = this.column(parts[2]);
    const d = this.column(parts[3]);
    const e = this.column(parts[4]);
    const { sums } = this;
    for (let i = 0; i < sums.length; i++) {
      sums[i] = (a[i] ?? 0) + (b[i] ?? 0) + (c[i] ?? 0) + (d[i] ?? 0) + (e[i] ?? 0);
    }
    return this.patterns;
  }

  /** The answers for which a guess would show this pattern. */
  matching(guess: Spelling, pattern: Pattern): Spelling[] {
    const patterns = this.score(guess);
    return this.answers.filter((_, index) => patterns[index] === pattern);
  }

  private column(part: Part = 0): Int32Array {
    return (this.columns[part] ??= this.buildColumn(part));
  }

  private buildColumn(part: Part): Int32Array {
    const { places, patterns, sums } = this;
    const row = letterOf(part) * patterns.length;
    for (let i = 0; i < patterns.length; i++) {
      patterns[i] = shareOf(placesOf(part), places[row + i] ?? 0);
    }
    // The patterns and the sums are the same memory, free for use until the columns are added.
    return sums.slice();
  }
}
