import type { Progress, Traits } from './games/game.ts';
import { hangman, type HangmanBoard, type HangmanView } from './games/hangman.ts';
import type { PublicHangman } from './games/hangman.ts';
import { type PublicWordle, royale, type RoyaleView, teams, wordle } from './games/wordle.ts';
import type { WordleBoard, WordleView } from './games/wordle.ts';

export * from './games/game.ts';
export * from './games/hangman.ts';
export * from './games/wordle.ts';

/** Every mode, with the view of its games. A new line here asks for a row in each table of games. */
export interface ViewByMode {
  daily: WordleView;
  random: WordleView;
  custom: WordleView;
  teams: WordleView;
  royale: RoyaleView;
  hangman: HangmanView;
}

export type Mode = keyof ViewByMode;
export type GameView = ViewByMode[Mode];

/** A board as rivals and spectators get it: there is no field for a letter. */
export type PublicBoard = PublicWordle | PublicHangman;
export type Board = WordleBoard | HangmanBoard;

export const TRAITS: { [Each in Mode]: Traits<ViewByMode[Each]> } = {
  daily: wordle,
  random: wordle,
  custom: wordle,
  teams,
  royale,
  hangman,
};

export function traitsOf({ mode }: { mode: Mode }): Traits<GameView> {
  return TRAITS[mode];
}

/** Sorts games, best first, by the order that the server gave them. */
export function compareGames(a: Pick<Progress, 'order'>, b: Pick<Progress, 'order'>): number {
  for (let at = 0; at < a.order.length; at++) {
    const difference = (a.order[at] ?? 0) - (b.order[at] ?? 0);
    if (difference) return difference;
  }
  return 0;
}
