import type { Tiles } from '../../shared/game-views.ts';
import { scoreGuess } from '../games/wordle/tiles.ts';
import type { Word } from '../words/word-pool.ts';
import { PLACE_SETS, PLACES, type Places } from './spelling.ts';

/** A row of tiles as a base-3 number, small enough for a byte. */
export type Pattern = number;

export const PATTERN_COUNT = 3 ** PLACES.length;
export const ALL_GREEN: Pattern = PATTERN_COUNT - 1;

const DIGITS = { gray: 0, yellow: 1, green: 2 };

const SHARES = Uint8Array.from({ length: PLACE_SETS ** 2 }, (_, index) => {
  const guess = withXAt(Math.floor(index / PLACE_SETS), 'a');
  const answer = withXAt(index % PLACE_SETS, 'b');
  return toPattern(scoreGuess(answer, guess));
});

export function toPattern(tiles: Tiles): Pattern {
  return tiles.reduce((pattern, tile) => pattern * 3 + DIGITS[tile], 0);
}

/** A letter's tiles depend on that letter alone, so a pattern is the sum of its letters' shares. */
export function shareOf(inGuess: Places, inAnswer: Places): Pattern {
  return SHARES[inGuess * PLACE_SETS + inAnswer] ?? 0;
}

function withXAt(places: Places, filler: string): Word {
  return PLACES.map((place) => {
    if (places & (1 << place)) return 'x';
    return filler;
  }).join('');
}
