import {
  HANGMAN,
  type GameStatus,
  type HangmanBoard,
  type PublicHangman,
} from '../../../shared/game-views.ts';
import type { Letter } from '../../words/word-pool.ts';
import type { Game, Rules } from '../rules.ts';
import { requireLetters } from '../spelling.ts';
import { maskOf } from './masks.ts';
import { countWords, replay, type HangmanChallenge } from './run.ts';

function accepts(challenge: HangmanChallenge, game: Game, text: string): boolean {
  requireLetters(text, 1);
  return !replay(challenge, game.guesses).tried.includes(text);
}

function status(challenge: HangmanChallenge, letters: readonly Letter[]): GameStatus {
  const { solved, failed } = countWords(replay(challenge, letters));
  if (failed >= HANGMAN.failedToLose) return 'lost';
  if (solved >= HANGMAN.solvedToWin) return 'won';
  if (solved + failed < challenge.words.length) return 'playing';
  // A host's very short list has run out.
  if (solved > failed) return 'won';
  return 'lost';
}

function order(challenge: HangmanChallenge, game: Game): number[] {
  const { solved, failed } = countWords(replay(challenge, game.guesses));
  return [HANGMAN.solvedToWin - solved, failed, game.ms ?? Number.MAX_SAFE_INTEGER];
}

function publicBoard(challenge: HangmanChallenge, game: Game): PublicHangman {
  const run = replay(challenge, game.guesses);
  return { kind: 'hangman', ...countWords(run), misses: run.misses };
}

function ownBoard(challenge: HangmanChallenge, game: Game): HangmanBoard {
  const { finished, tried, outcome } = replay(challenge, game.guesses);
  const board = { ...publicBoard(challenge, game), tried, outcome, previous: finished.at(-1) };
  const current = challenge.words[finished.length];
  if (game.status !== 'playing' || !current) return { ...board, words: finished };
  return { ...board, mask: maskOf(current, tried) };
}

/** A run still going shows no word or letter to anyone else, even to those who have finished. */
function revealedBoard(challenge: HangmanChallenge, game: Game): HangmanBoard {
  if (game.status === 'playing') return publicBoard(challenge, game);
  return ownBoard(challenge, game);
}

export const hangman: Rules<HangmanChallenge> = {
  accepts,
  status,
  order,
  publicBoard,
  ownBoard,
  revealedBoard,
  solution: () => undefined,
};
