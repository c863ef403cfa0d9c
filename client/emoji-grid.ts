import { MAX_GUESSES, type TileStatus, type WordleView } from '../shared/game-views.ts';

export type Squares = Record<TileStatus, string>;

export const SQUARES: Squares = { green: '🟩', yellow: '🟨', gray: '⬜' };

/** `4/6`, or `X/6` for a loss. */
export function scoreOf({ status, turn }: Pick<WordleView, 'status' | 'turn'>): string {
  if (status === 'lost') return `X/${MAX_GUESSES}`;
  return `${turn}/${MAX_GUESSES}`;
}

export function emojiRows({ rows }: WordleView, squares = SQUARES): string[] {
  return rows.map(({ tiles }) => tiles.map((tile) => squares[tile]).join(''));
}
