import type { Tiles, TileStatus } from '../../../shared/game-views.ts';
import type { Word } from '../../words/word-pool.ts';

/** Greens are settled first; each letter of the answer left over pays for one yellow. */
export function scoreGuess(answer: Word, guess: Word): Tiles {
  const unmatched = [...answer].filter((letter, place) => guess[place] !== letter);
  return [...guess].map((letter, place): TileStatus => {
    if (answer[place] === letter) return 'green';
    const spare = unmatched.indexOf(letter);
    if (spare === -1) return 'gray';
    unmatched.splice(spare, 1);
    return 'yellow';
  });
}
