import { scoreGuess } from '../games/wordle/tiles.ts';
import type { Word } from '../words/word-pool.ts';
import { type Guess, type Pattern, Scorer, toGuess, toPattern } from './patterns.ts';

/** What a player can know at some point of a game. */
export interface Position {
  /** Positions with the same key are the same. */
  readonly key: string;
  readonly hard: boolean;
  readonly guessesLeft: number;
  /** The answers still possible. */
  readonly candidates: readonly Word[];
  /** The words to choose from. In hard mode, those that fit every colour so far. */
  readonly options: readonly Guess[];
}

export function advance(position: Position, word: Word, answer: Word): Position {
  const guess = toGuess(word);
  const seen = toPattern(scoreGuess(answer, word));
  const next = {
    ...position,
    key: `${position.key} ${word}${seen}`,
    guessesLeft: position.guessesLeft - 1,
    candidates: position.candidates.filter(fits(position.candidates, guess, seen)),
  };
  if (!position.hard) return next;
  const words = position.options.map((option) => option.word);
  return { ...next, options: position.options.filter(fits(words, guess, seen)) };
}

type Filter = (item: unknown, index: number) => boolean;

/** Keeps the indexes of the words that, as the answer, would have shown the same colours. */
function fits(words: readonly Word[], guess: Guess, seen: Pattern): Filter {
  const patterns = new Scorer(words).score(guess);
  return (_, index) => patterns[index] === seen;
}
