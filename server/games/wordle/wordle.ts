import { lengthOf, tilesOf } from '../../../shared/alphabet.ts';
import { refuse } from '../../../shared/errors.ts';
import {
  type GameStatus,
  guessesFor,
  type PublicWordle,
  type WordleBoard,
} from '../../../shared/game-views.ts';
import type { Ranking, Shape, Solution } from '../../../shared/round-views.ts';
import type { Lexicon } from '../../words/lexicon.ts';
import type { Word } from '../../words/word-pool.ts';
import type { Feats, Game, Rules, Spelt, WordResult } from '../rules.ts';
import { type Clue, hardModeBreach, strictModeBreach } from './hard-mode.ts';
import { scoreGuess, worthOf } from './tiles.ts';

export interface WordleSecret extends Solution, Spelt {
  game: 'wordle';
  clue?: string;
  pattern?: string;
  /** Any tiles are a valid guess. */
  anyGuess?: boolean;
}

function shape({ answer, clue, pattern, extraLetters }: WordleSecret): Shape {
  const length = lengthOf(answer);
  return { length, maxGuesses: guessesFor(length), clue, pattern, extraLetters };
}

function cluesOf({ answer }: WordleSecret, game: Game, since = 0): (Clue & { ms: number })[] {
  return game.guesses.slice(since).map((word, index) => ({
    word,
    tiles: scoreGuess(answer, word),
    ms: game.times[since + index] ?? 0,
  }));
}

function accepts(secret: WordleSecret, game: Game, text: string, lexicon: Lexicon): boolean {
  if (game.guesses.includes(text)) refuse('already_guessed');
  // A stored puzzle stays solvable after its answer is taken off the list.
  const needsNoList = secret.anyGuess || text === secret.answer;
  if (!needsNoList && !lexicon.guesses(lengthOf(text)).has(text)) refuse('not_in_list');
  const breach = game.hard && hardModeBreach(cluesOf(secret, game), text);
  if (breach) refuse('hard_mode', breach);
  const misfit = game.strict && strictModeBreach(cluesOf(secret, game), text);
  if (misfit) refuse('strict_mode', misfit);
  return true;
}

function status({ answer }: WordleSecret, guesses: readonly Word[]): GameStatus {
  if (guesses.includes(answer)) return 'won';
  if (guesses.length >= guessesFor(lengthOf(answer))) return 'lost';
  return 'playing';
}

/** Solvers first, then those still guessing by how close they have come, then the rest. */
function order(secret: WordleSecret, game: Game, rankBy: Ranking, untimed?: boolean): number[] {
  const { guesses, ms = 0 } = game;
  if (game.status === 'lost') return [2];
  if (game.status === 'playing') return [1, 2 * lengthOf(secret.answer) - closeness(secret, game)];
  if (rankBy === 'time') return [0, ms, guesses.length];
  if (untimed) return [0, guesses.length];
  return [0, guesses.length, ms];
}

function closeness({ answer }: WordleSecret, game: Game): number {
  let best = 0;
  for (const word of game.guesses) best = Math.max(best, worthOf(answer, word));
  return best;
}

function publicBoard(secret: WordleSecret, game: Game, since: number): PublicWordle {
  const rows = cluesOf(secret, game, since).map(({ tiles, ms }) => ({ tiles, ms }));
  return { kind: 'wordle', hard: game.hard, strict: game.strict, rows };
}

function ownBoard(secret: WordleSecret, game: Game, since: number): WordleBoard {
  return {
    kind: 'wordle',
    hard: game.hard,
    strict: game.strict,
    rows: cluesOf(secret, game, since),
  };
}

function revealedBoard(secret: WordleSecret, game: Game, since: number): WordleBoard {
  return Object.assign(ownBoard(secret, game, since), { answer: secret.answer });
}

function masked(board: WordleBoard, mask: (word: string) => string): WordleBoard {
  const rows = board.rows.map((row) => ({ ...row, word: row.word && mask(row.word) }));
  return { ...board, rows, answer: board.answer && mask(board.answer) };
}

function solution({ answer, spelling, definition }: WordleSecret): Solution {
  return { answer, spelling, definition };
}

function results({ answer, spelling, clue }: WordleSecret, { guesses }: Game): WordResult[] {
  return [
    { word: spelling ?? answer, clue, solvedIn: guesses.indexOf(answer) + 1, typed: guesses },
  ];
}

/** Luck is how many places first turned green with the guess that solved the word. */
function feats(secret: WordleSecret, game: Game): Feats {
  if (game.status !== 'won') return {};
  const earlier = cluesOf(secret, game).slice(0, -1);
  const isNew = (_: string, place: number): boolean =>
    earlier.every(({ tiles }) => tiles[place] !== 'green');
  return { fastest: game.ms ?? 0, luckiest: tilesOf(secret.answer).filter(isNew).length };
}

export const wordle = {
  shape,
  guessLength: ({ answer }): number => lengthOf(answer),
  results,
  feats,
  accepts,
  outcome: (secret, { guesses }): Pick<Game, 'status'> => ({
    status: status(secret, guesses),
  }),
  order,
  isPlacedAtEnd: true,
  publicBoard,
  ownBoard,
  revealedBoard,
  masked,
  rowWords: (game): readonly Word[] => game.guesses,
  solution,
} satisfies Rules<WordleSecret, WordleBoard>;
