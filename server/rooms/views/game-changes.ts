import type { RoomUpdate } from '../../../shared/room-views.ts';
import type { GameChange } from '../../../shared/round-views.ts';
import { changedRows } from '../../base/table.ts';
import type { Entry, Round } from '../round.ts';
import { entriesOf, entryId, entryOf, playersAt, requireRound } from '../rounds.ts';
import { viewPlayerGame } from './round-view.ts';
import type { VisibleRoom } from './snapshot.ts';
import { detailOf, hidesRivalsRuns, type Visibility } from './visibility.ts';

// The games of an update: those that an audience shares, and a viewer's own.

export function changedGames(before: VisibleRoom, after: VisibleRoom): GameChange[] {
  const changes = changedRows(before.room.entries, after.room.entries)
    .filter(([, entry]) => !requireRound(after.room, entry.roundId).boards)
    .map(([id, entry]) => changeOf(entry, entry.boardId, after, before.room.entries.get(id)));
  for (const round of after.room.rounds.values())
    if (round.boards) changes.push(...changedTeamGames(before, after, round));
  return changes;
}

/** A shared board is sent to outsiders for a new row or a new member, and never for a vote. */
function changedTeamGames(before: VisibleRoom, after: VisibleRoom, round: Round): GameChange[] {
  const knownBoards = before.room.rounds.get(round.id)?.boards;
  return entriesOf(after.room, round.id).flatMap((entry) => {
    const known = before.room.entries.get(entryId(entry));
    const isSame = known !== undefined && looksTheSame(entry, known);
    return playersAt(round, entry).flatMap((playerId) => {
      if (knownBoards?.[playerId] !== entry.boardId) return changeOf(entry, playerId, after);
      if (isSame) return [];
      return changeOf(entry, playerId, after, known);
    });
  });
}

function looksTheSame({ game }: Entry, { game: known }: Entry): boolean {
  const isOnSameClock = game.startsAt === known.startsAt;
  return isOnSameClock && game.status === known.status && game.times.join() === known.times.join();
}

function changeOf(entry: Entry, playerId: string, after: VisibleRoom, known?: Entry): GameChange {
  const round = requireRound(after.room, entry.roundId);
  const since = guessesInCommon(entry, known);
  const game = viewPlayerGame(round, { playerId, game: entry.game }, after.visibility, since);
  return { round: round.id, player: playerId, game };
}

/** All that were known, unless the store lost some of them and others were played instead. */
function guessesInCommon({ game }: Entry, known: Entry | undefined): number {
  const times = known?.game.times ?? [];
  if (times.every((ms, turn) => game.times[turn] === ms)) return times.length;
  return 0;
}

/** The viewer's own games, wherever the shared part shows less of them. */
export function ownChanges(
  before: VisibleRoom,
  after: VisibleRoom,
  sent: RoomUpdate,
): GameChange[] {
  const { playerId = '' } = after.visibility;
  const changes: GameChange[] = [];
  for (const round of after.room.rounds.values()) {
    if (!differsFromShared(after.visibility, round)) continue;
    const entry = entryOf(after.room, round.id, playerId);
    const known = knownEntry(before, round.id, sent);
    if (entry && entry !== known) changes.push(changeOf(entry, playerId, after, known));
  }
  return changes;
}

function knownEntry(
  { room, visibility }: VisibleRoom,
  roundId: string,
  sent: RoomUpdate,
): Entry | undefined {
  if (sent.removed?.includes(roundId)) return undefined;
  return entryOf(room, roundId, visibility.playerId ?? '');
}

function differsFromShared(visibility: Visibility, round: Round): boolean {
  if (visibility.clean || hidesRivalsRuns(round)) return true;
  return detailOf(visibility, round.id, visibility.playerId) === 'own';
}
