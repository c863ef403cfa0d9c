import type { Tiles } from '../../shared/game-views.ts';
import { scoreGuess } from '../games/wordle/tiles.ts';
import type { Word } from '../words/word-pool.ts';

/** A row of tiles as a base-3 number, small enough for a byte. */
export type Pattern = number;

export const PATTERN_COUNT = 3 ** 5;
export const ALL_GREEN: Pattern = PATTERN_COUNT - 1;

/** The places of a word that hold a given letter, one bit each. */
type Places = number;

/** A letter and its places in a guess, as `letter * PLACE_SETS + places`. */
type Part = number;

/** A word taken apart once, so that it can be scored many times. */
export interface Guess {
  readonly word: Word;
  readonly parts: readonly Part[];
}

const PLACES = [0, 1, 2, 3, 4];
const PLACE_SETS = 2 ** PLACES.length;
const LETTER_A = 'a'.charCodeAt(0);
const DIGITS = { gray: 0, yellow: 1, green: 2 };

export function toPattern(tiles: Tiles): Pattern {
  return tiles.reduce((pattern, tile) => pattern * 3 + DIGITS[tile], 0);
}

export function toGuess(word: Word): Guess {
  const parts = PLACES.map((place) => {
    // A repeated letter is counted at its first place. Part 0 has no places, so it adds nothing.
    if (word.indexOf(word.charAt(place)) < place) return 0;
    const letter = word.charCodeAt(place) - LETTER_A;
    return letter * PLACE_SETS + placesOf(letter, word);
  });
  return { word, parts };
}

function placesOf(letter: number, word: Word): Places {
  let places = 0;
  for (let place = 0; place < PLACES.length; place++) {
    if (word.charCodeAt(place) === LETTER_A + letter) places |= 1 << place;
  }
  return places;
}

/** A word with an x at the given places and the filler elsewhere. */
function spell(places: Places, filler: string): Word {
  return PLACES.map((place) => {
    if (places & (1 << place)) return 'x';
    return filler;
  }).join('');
}

/** What a letter adds to a pattern, by its places in the guess and then in the answer. */
const SHARES = Array.from({ length: PLACE_SETS }, (_, inGuess) =>
  Uint8Array.from({ length: PLACE_SETS }, (_, inAnswer) =>
    toPattern(scoreGuess(spell(inAnswer, 'a'), spell(inGuess, 'b'))),
  ),
);

/**
 * Scores a guess against many answers at once.
 *
 * A letter's tiles depend on that letter alone, so a pattern is the sum of five shares. Each part
 * has a column of shares, a byte for each answer. No sum overflows its byte, so one 32-bit addition
 * serves four answers.
 */
export class Scorer {
  private readonly columns = new Array<Int32Array | undefined>(26 * PLACE_SETS);
  private readonly sums: Int32Array;
  private readonly patterns: Uint8Array;

  constructor(private readonly answers: readonly Word[]) {
    this.sums = new Int32Array(Math.ceil(answers.length / 4));
    this.patterns = new Uint8Array(this.sums.buffer, 0, answers.length);
  }

  /** The pattern for each answer, in order. The next call overwrites it. */
  score({ parts }: Guess): Uint8Array {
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

  private column(part: Part = 0): Int32Array {
    return (this.columns[part] ??= this.buildColumn(part));
  }

  private buildColumn(part: Part): Int32Array {
    const letter = Math.floor(part / PLACE_SETS);
    const shares = SHARES[part % PLACE_SETS];
    const column = new Uint8Array(this.sums.byteLength);
    this.answers.forEach((answer, index) => {
      column[index] = shares?.[placesOf(letter, answer)] ?? 0;
    });
    return new Int32Array(column.buffer);
  }
}
