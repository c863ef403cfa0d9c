import type { Word } from '../words/word-pool.ts';

/** The places of a word that hold a given letter, one bit each. */
export type Places = number;

/** A letter with its places in a word, as one small number. */
export type Part = number;

/** A word taken apart once, so that it can be scored many times. */
export interface Spelling {
  readonly word: Word;
  /** Always five: a repeated letter is one part, and parts without places fill the gaps. */
  readonly parts: readonly Part[];
}

export const PLACES = [0, 1, 2, 3, 4];
export const LETTER_COUNT = 26;
export const PLACE_SETS = 2 ** PLACES.length;
export const PART_COUNT = LETTER_COUNT * PLACE_SETS;

const LETTER_A = 'a'.charCodeAt(0);

export function spell(word: Word): Spelling {
  const parts = PLACES.map((place) => toPart(word.charCodeAt(place) - LETTER_A, 0));
  for (const place of PLACES) {
    const first = word.indexOf(word.charAt(place));
    parts[first] = (parts[first] ?? 0) | (1 << place);
  }
  return { word, parts };
}

export function toPart(letter: number, places: Places): Part {
  return letter * PLACE_SETS + places;
}

export function letterOf(part: Part): number {
  return Math.floor(part / PLACE_SETS);
}

export function placesOf(part: Part): Places {
  return part % PLACE_SETS;
}
