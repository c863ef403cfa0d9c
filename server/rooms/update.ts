import type { RoomUpdate } from '../../shared/room-views.ts';
import { sightOf } from './perspective.ts';
import { countWatchers } from './presence.ts';
import type { Round } from './room.ts';
import { gameOf } from './rounds.ts';
import { changedRows, removedIds } from './table.ts';
import { viewEntry, viewHeader, viewPlayer, viewRound, type Scene } from './view.ts';

/** What takes a viewer from one scene to another, however many commits lie between them. */
export function updateBetween(before: Scene, after: Scene): RoomUpdate {
  const { room, perspective } = after;
  const rounds = [...room.rounds.values()].filter((round) => needsResending(round, before, after));
  const seats = changedRows(before.room.seats, room.seats);
  return {
    from: before.revision,
    revision: after.revision,
    header: changedHeader(before, after),
    players: unlessEmpty(seats.map(([, seat]) => viewPlayer(seat))),
    rounds: unlessEmpty(rounds.map((round) => viewRound(room, round, perspective))),
    games: changedGames(before, after, rounds),
    removed: removedBetween(before, after),
  };
}

/** Viewers who go between the same two rooms with the same key get the same update. */
export function audienceKey(before: Scene, after: Scene): string {
  const key = `${before.perspective.revealed.join()}>${after.perspective.revealed.join()}`;
  const { playerId } = after.perspective;
  if (playerId === undefined || !showsOwnGame(before, after, playerId)) return key;
  return `${key}@${playerId}`;
}

function showsOwnGame(before: Scene, after: Scene, playerId: string): boolean {
  return [...after.room.rounds.values()].some(
    (round) =>
      sightOf(after.perspective, round.id, playerId) === 'own' &&
      (needsResending(round, before, after) ||
        gameOf(before.room, round.id, playerId) !== gameOf(after.room, round.id, playerId)),
  );
}

function needsResending(round: Round, before: Scene, after: Scene): boolean {
  if (before.room.rounds.get(round.id) !== round) return true;
  return sightOf(before.perspective, round.id) !== sightOf(after.perspective, round.id);
}

function changedHeader({ room: before }: Scene, { room }: Scene): RoomUpdate['header'] {
  if (before.info === room.info && countWatchers(before) === countWatchers(room)) return undefined;
  return viewHeader(room);
}

function changedGames(before: Scene, after: Scene, resent: Round[]): RoomUpdate['games'] {
  const games = changedRows(before.room.entries, after.room.entries)
    .filter(([, entry]) => !resent.some((round) => round.id === entry.roundId))
    .map(([, entry]) => ({
      round: entry.roundId,
      player: entry.playerId,
      game: viewEntry(after.room, entry, after.perspective),
    }));
  return unlessEmpty(games);
}

function removedBetween({ room: before }: Scene, { room }: Scene): RoomUpdate['removed'] {
  const players = removedIds(before.seats, room.seats);
  return unlessEmpty([...players, ...removedIds(before.rounds, room.rounds)]);
}

function unlessEmpty<Item>(items: Item[]): Item[] | undefined {
  if (items.length === 0) return undefined;
  return items;
}
