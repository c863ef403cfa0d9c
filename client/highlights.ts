import type { Row } from '../shared/game-views.ts';
import type { Competitor, Racer } from './ranking.ts';

// The wrong guesses of a finished word that are worth showing.

export interface Highlight {
  kind: 'commonest' | 'nearest' | 'wildest';
  row: Row;
  /** Who played it. */
  players: Competitor[];
  /** The latest turn at which anyone played it. */
  turn: number;
}

type Miss = Omit<Highlight, 'kind'>;

/** The server has put stars in place of an offensive word. */
function isMiss({ word, tiles }: Row): boolean {
  return word !== undefined && !word.includes('*') && tiles.some((tile) => tile !== 'green');
}

function missesOf(sides: Racer[], rowsOf: (side: Racer) => Row[]): Miss[] {
  const misses = new Map<string | undefined, Miss>();
  for (const side of sides) {
    rowsOf(side).forEach((row, turn) => {
      const known = misses.get(row.word);
      const players = [...(known?.players ?? []), side.player];
      misses.set(row.word, { row, players, turn: Math.max(turn, known?.turn ?? 0) });
    });
  }
  return [...misses.values()].filter(({ row }) => isMiss(row));
}

function closeness({ row }: Miss): number {
  return row.tiles.reduce((sum, tile) => sum + { green: 3, yellow: 1, gray: 0 }[tile], 0);
}

/** Of equals the last, whose player did worst: the winner's rows are shown already. */
function best(kind: Highlight['kind'], misses: Miss[], worth: (miss: Miss) => number): Highlight[] {
  const chosen = [...misses].sort((a, b) => worth(a) - worth(b)).slice(-1);
  return chosen.map((miss) => ({ kind, ...miss }));
}

/** If no two played the same wrong word, the wildest one after an opener takes its place. */
export function highlightsOf(sides: Racer[], rowsOf: (side: Racer) => Row[]): Highlight[] {
  const misses = missesOf(sides, rowsOf);
  const shared = misses.filter(({ players }) => players.length > 1);
  const commonest = best('commonest', shared, ({ players }) => players.length);
  const near = misses.filter((miss) => closeness(miss) > 0);
  const nearest = best('nearest', near, closeness);
  if (commonest.length > 0) return [...commonest, ...nearest];
  const late = misses.filter(({ turn, row }) => turn > 0 && row !== nearest[0]?.row);
  return [...best('wildest', late, (miss) => miss.turn - closeness(miss)), ...nearest];
}
