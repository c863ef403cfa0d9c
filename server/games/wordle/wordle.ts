import { refuse } from '../../../shared/errors.ts';
import {
  MAX_GUESSES,
  WORD_LENGTH,
  type GameStatus,
  type PublicWordle,
  type WordleBoard,
} from '../../../shared/game-views.ts';
import type { Ranking, Solution } from '../../../shared/room-views.ts';
import type { Word, WordPool } from '../../words/word-pool.ts';
import type { Game, Rules } from '../rules.ts';
import { requireLetters } from '../spelling.ts';
import { hardModeBreach, type Clue } from './hard-mode.ts';
import { scoreGuess } from './tiles.ts';

export interface WordleChallenge extends Solution {
  game: 'wordle';
}

const TILE_WORTH = { green: 2, yellow: 1, gray: 0 };

export function requireWord(text: string, words: WordPool): void {
  requireLetters(text, WORD_LENGTH);
  if (!words.guesses.has(text)) refuse('not_in_list');
}

function cluesOf({ answer }: WordleChallenge, game: Game, since = 0): (Clue & { ms: number })[] {
  return game.guesses.slice(since).map((word, index) => ({
    word,
    tiles: scoreGuess(answer, word),
    ms: game.times[since + index] ?? 0,
  }));
}

function accepts(challenge: WordleChallenge, game: Game, text: string, words: WordPool): boolean {
  // A stored puzzle stays solvable after its answer is taken off the list.
  if (text !== challenge.answer) requireWord(text, words);
  const breach = game.hard && hardModeBreach(cluesOf(challenge, game), text);
  if (breach) refuse('hard_mode', breach);
  return true;
}

function status({ answer }: WordleChallenge, guesses: readonly Word[]): GameStatus {
  if (guesses.includes(answer)) return 'won';
  if (guesses.length >= MAX_GUESSES) return 'lost';
  return 'playing';
}

/** Solvers first, then those still guessing by how close they have come, then the rest. */
function order(challenge: WordleChallenge, game: Game, rankBy: Ranking): number[] {
  const { guesses, ms = 0 } = game;
  if (game.status === 'lost') return [2];
  if (game.status === 'playing') return [1, 2 * WORD_LENGTH - closeness(challenge, game)];
  if (rankBy === 'time') return [0, ms, guesses.length];
  return [0, guesses.length, ms];
}

function closeness({ answer }: WordleChallenge, game: Game): number {
  const worthOf = (word: Word): number =>
    scoreGuess(answer, word).reduce((sum, tile) => sum + TILE_WORTH[tile], 0);
  return game.guesses.reduce((best, word) => Math.max(best, worthOf(word)), 0);
}

function publicBoard(challenge: WordleChallenge, game: Game, since: number): PublicWordle {
  const rows = cluesOf(challenge, game, since).map(({ tiles, ms }) => ({ tiles, ms }));
  return { kind: 'wordle', hard: game.hard, rows };
}

function ownBoard(challenge: WordleChallenge, game: Game, since: number): WordleBoard {
  return { kind: 'wordle', hard: game.hard, rows: cluesOf(challenge, game, since) };
}

function revealedBoard(challenge: WordleChallenge, game: Game, since: number): WordleBoard {
  return { ...ownBoard(challenge, game, since), answer: challenge.answer };
}

function solution({ answer, definition }: WordleChallenge): Solution {
  return { answer, definition };
}

export const wordle: Rules<WordleChallenge> = {
  accepts,
  status,
  order,
  publicBoard,
  ownBoard,
  revealedBoard,
  rowWords: (game) => game.guesses,
  solution,
};
