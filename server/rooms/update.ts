import type { GameChange, RoomUpdate } from '../../shared/room-views.ts';
import { sightOf } from './perspective.ts';
import { countWatchers } from './presence.ts';
import type { Entry, Round } from './room.ts';
import { entryOf } from './rounds.ts';
import { changedRows, removedIds } from './table.ts';
import { viewEntry, viewHeader, viewPlayer, viewRound, type Scene } from './view.ts';

// An update takes a viewer from one scene to another, however many commits lie between them.

/** The part that holds nobody's own letters, and is the same for everyone of one audience. */
export function sharedUpdate(before: Scene, after: Scene): RoomUpdate {
  const { room } = after;
  const perspective = { revealed: after.perspective.revealed };
  const rounds = [...room.rounds.values()].filter((round) => needsResending(round, before, after));
  const seats = changedRows(before.room.seats, room.seats);
  return {
    from: before.revision,
    revision: after.revision,
    header: changedHeader(before, after),
    players: unlessEmpty(seats.map(([, seat]) => viewPlayer(seat))),
    rounds: unlessEmpty(rounds.map((round) => viewRound(room, round, perspective))),
    games: changedGames(before, { ...after, perspective }, rounds),
    removed: removedBetween(before, after),
  };
}

export function audienceOf(before: Scene, after: Scene): string {
  return `${before.perspective.revealed.join()}>${after.perspective.revealed.join()}`;
}

/** The viewer's own games, wherever the shared part shows them without their letters. */
export function ownChanges(before: Scene, after: Scene): GameChange[] {
  const { playerId } = after.perspective;
  if (playerId === undefined) return [];
  return [...after.room.rounds.values()].flatMap((round) => {
    const entry = entryOf(after.room, round.id, playerId);
    if (!entry || sightOf(after.perspective, round.id, playerId) !== 'own') return [];
    if (needsResending(round, before, after)) return changeOf(entry, after);
    const known = entryOf(before.room, round.id, playerId);
    if (known === entry) return [];
    return changeOf(entry, after, known);
  });
}

function changeOf(entry: Entry, { room, perspective }: Scene, known?: Entry): GameChange {
  const game = viewEntry(room, entry, perspective, guessesInCommon(entry, known));
  return { round: entry.roundId, player: entry.playerId, game };
}

/** All that were known, unless the store lost some of them and others were played instead. */
function guessesInCommon({ game }: Entry, known: Entry | undefined): number {
  const times = known?.game.times ?? [];
  if (times.every((ms, turn) => game.times[turn] === ms)) return times.length;
  return 0;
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
    .map(([id, entry]) => changeOf(entry, after, before.room.entries.get(id)));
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
