import type { GameView } from '../shared/game-views.ts';
import {
  compareRounds,
  type GameChange,
  type RoomUpdate,
  type RoomView,
  type RoundView,
} from '../shared/room-views.ts';

/** The room after an update that follows on from its revision. What did not change is shared. */
export function applyUpdate(room: RoomView, update: RoomUpdate): RoomView {
  const { revision, header, removed = [], games = [], mine = [] } = update;
  const players = merge(room.players, update.players, removed).sort((a, b) => a.seat - b.seat);
  const rounds = merge(room.rounds, update.rounds, removed).sort(compareRounds);
  const merged: RoomView = { ...room, ...header, revision, players, rounds };
  return [...games, ...mine].reduce(withGame, merged);
}

export function withGame(room: RoomView, change: GameChange): RoomView {
  const rounds = room.rounds.map((round): RoundView => {
    if (round.id !== change.round) return round;
    const game = withEarlierRows(change.game, round.games[change.player]);
    return { ...round, games: { ...round.games, [change.player]: game } };
  });
  return { ...room, rounds };
}

function withEarlierRows(game: GameView, known: GameView | undefined): GameView {
  if (game.kind !== 'wordle' || known?.kind !== 'wordle') return game;
  return { ...game, rows: [...known.rows.slice(0, game.turn - game.rows.length), ...game.rows] };
}

function merge<Item extends { id: string }>(
  items: Item[],
  changed: Item[] = [],
  removed: string[],
): Item[] {
  const byId = new Map([...items, ...changed].map((item) => [item.id, item]));
  return [...byId.values()].filter((item) => !removed.includes(item.id));
}
