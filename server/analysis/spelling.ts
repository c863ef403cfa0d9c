import type { Word } from '../words/word-pool.ts';

/** The places of a word that hold a given letter, one bit each. */
export type Places = number;

/** A letter's number and its places in a word, packed into one number. */
export type Part = number;

/** A word taken apart once, so that it can be scored many times. */
export interface Spelling {
  readonly word: Word;
  /** A code unit for each different letter. An array would take three times the memory. */
  readonly parts: string;
}

export const MIN_TILES = 4;
export const MAX_TILES = 8;
export const PLACE_SETS = 2 ** MAX_TILES;
/** Four times what an alphabet may have. */
const MAX_LETTERS = 2 ** 16 / PLACE_SETS;

/** Takes words apart, numbering their letters as it meets them. A letter is any code point. */
export class Speller {
  constructor(private readonly letters = new Map<string, number>()) {}

  /** A speller that agrees with this one, and whose new letters this one does not learn. */
  copy(): Speller {
    return new Speller(new Map(this.letters));
  }

  spell(word: Word): Spelling {
    const parts: Part[] = [];
    let place = 0;
    for (const tile of word) {
      const letter = this.numberOf(tile);
      let index = parts.findIndex((part) => letterOf(part) === letter);
      if (index < 0) index = parts.push(letter * PLACE_SETS) - 1;
      parts[index] = (parts[index] ?? 0) | (1 << place++);
    }
    return { word, parts: String.fromCharCode(...parts) };
  }

  private numberOf(tile: string): number {
    const letter = this.letters.get(tile) ?? this.letters.size;
    if (letter >= MAX_LETTERS) throw new Error(`The solver takes at most ${MAX_LETTERS} letters.`);
    if (letter === this.letters.size) this.letters.set(tile, letter);
    return letter;
  }
}

export function tileCount(word: Word): number {
  return [...word].length;
}

export function letterOf(part: Part): number {
  return part >> MAX_TILES;
}

export function placesOf(part: Part): Places {
  return part & (PLACE_SETS - 1);
}
