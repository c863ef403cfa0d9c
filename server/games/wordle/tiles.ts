import { fitsOneUnitEach, tilesOf } from '../../../shared/alphabet.ts';
import type { Tiles, TileStatus } from '../../../shared/game-views.ts';
import type { Word } from '../../words/word-pool.ts';

type Letters = ArrayLike<string>;

/** Every view of a board scores its rows, so a word is taken apart only if it has to be. */
function lettersOf(word: Word): Letters {
  if (fitsOneUnitEach(word)) return word;
  return tilesOf(word);
}

/** How often a word has a letter, before `end`, where the other word does not have it too. */
function countUnmatched(
  letter: string | undefined,
  word: Letters,
  other: Letters,
  end: number,
): number {
  let count = 0;
  for (let place = 0; place < end; place++) {
    if (word[place] === letter && other[place] !== letter) count++;
  }
  return count;
}

function tileAt(place: number, answer: Letters, guess: Letters): TileStatus {
  const letter = guess[place];
  if (answer[place] === letter) return 'green';
  const spare = countUnmatched(letter, answer, guess, answer.length);
  if (spare > 0 && spare > countUnmatched(letter, guess, answer, place)) return 'yellow';
  return 'gray';
}

/** Greens are settled first; each letter of the answer left over pays for one yellow. */
export function scoreGuess(answer: Word, guess: Word): Tiles {
  const wanted = lettersOf(answer);
  const guessed = lettersOf(guess);
  const tiles: Tiles = new Array<TileStatus>(guessed.length);
  for (let place = 0; place < tiles.length; place++) tiles[place] = tileAt(place, wanted, guessed);
  return tiles;
}

/** Two for each green, and one for each yellow. */
export function worthOf(answer: Word, guess: Word): number {
  const [wanted, guessed] = [lettersOf(answer), lettersOf(guess)];
  let worth = 0;
  for (let place = 0; place < guessed.length; place++) {
    const tile = tileAt(place, wanted, guessed);
    worth += Number(tile === 'green') + Number(tile !== 'gray');
  }
  return worth;
}
