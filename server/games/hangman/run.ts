import { HANGMAN, type FinishedWord, type HangmanOutcome } from '../../../shared/game-views.ts';
import type { Letter } from '../../words/word-pool.ts';
import { BLANK, maskOf, type MaskedWord } from './masks.ts';

export interface HangmanChallenge {
  game: 'hangman';
  words: MaskedWord[];
}

/** Where a player stands after some letters. `tried` and `misses` are for the current word. */
export interface Run {
  finished: FinishedWord[];
  tried: Letter[];
  misses: number;
  outcome?: HangmanOutcome;
}

const START: Run = { finished: [], tried: [], misses: 0 };

export function replay({ words }: HangmanChallenge, letters: readonly Letter[]): Run {
  return letters.reduce((run, letter) => tryLetter(run, words[run.finished.length], letter), START);
}

function tryLetter(run: Run, current: MaskedWord | undefined, letter: Letter): Run {
  if (!current) return run;
  const tried = [...run.tried, letter];
  if (!maskOf(current, tried).includes(BLANK)) return finishWord(run, current, 'solved');
  if (current.word.includes(letter)) return { ...run, tried, outcome: 'hit' };
  const misses = run.misses + 1;
  if (misses === HANGMAN.missesPerWord) return finishWord(run, current, 'failed');
  return { ...run, tried, misses, outcome: 'miss' };
}

function finishWord(run: Run, { word, definition }: MaskedWord, outcome: HangmanOutcome): Run {
  const finished = [...run.finished, { word, solved: outcome === 'solved', definition }];
  return { ...START, finished, outcome };
}

export function countWords({ finished }: Run): { solved: number; failed: number } {
  const solved = finished.filter((word) => word.solved).length;
  return { solved, failed: finished.length - solved };
}
