import type { GameView } from '../shared/game-views.ts';
import {
  compareRounds,
  type RoomUpdate,
  type RoomView,
  type RoundView,
} from '../shared/room-views.ts';

/** The room after an update that follows on from its revision. What did not change is shared. */
export function applyUpdate(room: RoomView, update: RoomUpdate): RoomView {
  const { revision, header, removed = [], games = [] } = update;
  const players = merge(room.players, update.players, removed).sort((a, b) => a.seat - b.seat);
  const rounds = merge(room.rounds, update.rounds, removed).sort(compareRounds);
  const merged: RoomView = { ...room, ...header, revision, players, rounds };
  return games.reduce(
    (next, { round, player, game }) => withGame(next, round, player, game),
    merged,
  );
}

export function withGame(
  room: RoomView,
  roundId: string,
  player: string,
  game: GameView,
): RoomView {
  const rounds = room.rounds.map((round): RoundView => {
    if (round.id !== roundId) return round;
    return { ...round, games: { ...round.games, [player]: game } };
  });
  return { ...room, rounds };
}

function merge<Item extends { id: string }>(
  items: Item[],
  changed: Item[] = [],
  removed: string[],
): Item[] {
  const byId = new Map([...items, ...changed].map((item) => [item.id, item]));
  return [...byId.values()].filter((item) => !removed.includes(item.id));
}
