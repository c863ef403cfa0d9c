import type { PlayerView, RoomUpdate } from '../../../shared/room-views.ts';
import type { GameName, Reveal, RoundHeader } from '../../../shared/round-views.ts';
import { changedRows, removedIds } from '../../base/table.ts';
import { rulesOf } from '../../games/secret.ts';
import { anyoneMayStart } from '../seats/host.ts';
import { countWatchers, seatsInOrder } from '../seats/presence.ts';
import type { Room, Seat } from '../room.ts';
import { resultOf } from '../outcome/outcome.ts';
import type { Round } from '../round.ts';
import { withoutRound } from '../rounds.ts';
import { founderOf } from '../seats/seats.ts';
import { changedGames } from './game-changes.ts';
import { viewReveal, viewRoundHeader } from './round-view.ts';
import { hasSameOwnDay } from './own-day.ts';
import { standingChanges } from './standing.ts';
import { formerInRounds, viewHeader, viewPlayer, type VisibleRoom } from './snapshot.ts';
import { changedVotes } from './votes.ts';
import { detailOf, isSameAudience } from './visibility.ts';

// An update takes a viewer from one state of a room to another, however many commits lie between them.

/** The part that holds nobody's own letters, and is the same for everyone of one audience. */
export function sharedUpdate(before: VisibleRoom, visible: VisibleRoom): RoomUpdate {
  const after = { ...visible, visibility: { ...visible.visibility, playerId: undefined } };
  return updateBetween(before, after);
}

function updateBetween(before: VisibleRoom, after: VisibleRoom): RoomUpdate {
  const { dropped, kept } = withoutDropped(before, after);
  return {
    from: before.revision,
    revision: after.revision,
    header: changedHeader(before, after),
    removed: unlessEmpty([...removedIds(before.room.seats, after.room.seats), ...dropped]),
    players: unlessEmpty(changedPlayers(before, after)),
    ...changesInRounds(kept, after),
  };
}

function changesInRounds(before: VisibleRoom, after: VisibleRoom): Partial<RoomUpdate> {
  return {
    lostGames: unlessEmpty(lostGames(before, after)),
    rounds: unlessEmpty(changedRounds(before, after)),
    games: unlessEmpty(changedGames(before, after)),
    standings: unlessEmpty(standingChanges(before.room, after.room)),
    reveals: unlessEmpty(revealsBetween(before, after)),
    votes: unlessEmpty(changedVotes(before, after)),
  };
}

function withoutDropped(
  before: VisibleRoom,
  after: VisibleRoom,
): { dropped: string[]; kept: VisibleRoom } {
  const dropped = [...before.room.rounds.keys()].filter((id) => isDropped(id, before, after));
  if (dropped.length === 0) return { dropped, kept: before };
  return { dropped, kept: { ...before, room: dropped.reduce(withoutRound, before.room) } };
}

/** Whether boards changed and this audience may know nothing of it, as with a team's vote or others' duel. */
export function hidesChange(before: VisibleRoom, after: VisibleRoom, shared: RoomUpdate): boolean {
  if (Object.values(shared).some((part) => typeof part === 'object')) return false;
  const tables = ['notes', 'entries', 'challenges', 'challengeEntries', 'opened'] as const;
  return tables.some((name) => before.room[name] !== after.room[name]);
}

/** A round is dropped when it is gone, and when it is to be sent afresh instead of added to. */
function isDropped(roundId: string, before: VisibleRoom, after: VisibleRoom): boolean {
  const round = after.room.rounds.get(roundId);
  if (!round || lostSharedBoard(round, before, after) || masksChanged(before, after)) return true;
  if (topFiveChanged(before.room, after.room)) return true;
  if (before.room.info.clean !== after.room.info.clean) return true;
  const known = before.room.rounds.get(roundId);
  if (hasMovedPlayer(known, round) || known?.options.untimed !== round.options.untimed) return true;
  if (!detailChanged(roundId, before, after)) return false;
  if (round.boards || !rulesOf(round.secret).rowWords) return true;
  return detailOf(after.visibility, roundId) !== 'revealed';
}

/** It was switched, or the room has another owner, who alone is sent every place. */
function topFiveChanged({ info: before }: Room, { info }: Room): boolean {
  if (!before.topFive && !info.topFive) return false;
  return before.topFive !== info.topFive || before.ownerId !== info.ownerId;
}

function masksChanged(before: VisibleRoom, after: VisibleRoom): boolean {
  return Boolean(before.visibility.clean) !== Boolean(after.visibility.clean);
}

/** Which names are shown, and what stands in for the others, depends on these. */
function namingChanged({ info: before }: Room, { info }: Room): boolean {
  return (['clean', 'language', 'ownerId'] as const).some((key) => before[key] !== info[key]);
}

function hasMovedPlayer(known: Round | undefined, { boards }: Round): boolean {
  if (!known?.boards || known.boards === boards) return false;
  return Object.entries(known.boards).some(([playerId, board]) => boards?.[playerId] !== board);
}

function detailChanged(roundId: string, before: VisibleRoom, after: VisibleRoom): boolean {
  return detailOf(before.visibility, roundId) !== detailOf(after.visibility, roundId);
}

function lostGames({ room: before }: VisibleRoom, { room }: VisibleRoom): GameName[] {
  return removedIds(before.entries, room.entries).flatMap((id) => {
    const entry = before.entries.get(id);
    if (!entry) return [];
    return { round: entry.roundId, player: entry.boardId };
  });
}

/** A shared board is known by its players' ids, so `lostGames` cannot name it. */
function lostSharedBoard(round: Round, before: VisibleRoom, after: VisibleRoom): boolean {
  if (!round.boards) return false;
  return lostGames(before, after).some((game) => game.round === round.id);
}

function changedHeader(known: VisibleRoom, visible: VisibleRoom): RoomUpdate['header'] {
  const [before, { room, visibility }] = [known.room, visible];
  const isSame =
    before.info === room.info &&
    hasSameOwnDay(known, visible) &&
    hasSameFormer(before, room) &&
    hasSameCompany(before, room);
  if (isSame) return undefined;
  return viewHeader(room, visibility);
}

/** For two states with the same `info` and former members. */
function hasSameCompany(before: Room, room: Room): boolean {
  if (before.seats === room.seats && before.presence === room.presence) return true;
  return (
    anyoneMayStart(before) === anyoneMayStart(room) &&
    countWatchers(before) === countWatchers(room) &&
    founderOf(before) === founderOf(room)
  );
}

function hasSameFormer(before: Room, room: Room): boolean {
  if (before.former !== room.former) return false;
  if (before.rounds === room.rounds) return true;
  return JSON.stringify(formerInRounds(before)) === JSON.stringify(formerInRounds(room));
}

function changedPlayers(before: VisibleRoom, after: VisibleRoom): PlayerView[] {
  const view = (seat: Seat): PlayerView => viewPlayer(after.room, seat, after.visibility);
  if (after.visibility.clean && namingChanged(before.room, after.room))
    return seatsInOrder(after.room).map(view);
  if (masksChanged(before, after)) return seatsInOrder(after.room).map(view);
  return changedRows(before.room.seats, after.room.seats).map(([, seat]) => view(seat));
}

function outcomeChanged(before: VisibleRoom, after: VisibleRoom, round: Round): boolean {
  const known = resultOf(before.room, round).outcome;
  const { outcome } = resultOf(after.room, round);
  return known !== outcome && JSON.stringify(known) !== JSON.stringify(outcome);
}

function changedRounds(before: VisibleRoom, after: VisibleRoom): RoundHeader[] {
  const headers: RoundHeader[] = [];
  for (const round of after.room.rounds.values()) {
    const isNew = before.room.rounds.get(round.id) !== round;
    if (isNew || detailChanged(round.id, before, after) || outcomeChanged(before, after, round))
      headers.push(viewRoundHeader(after.room, round, after.visibility));
  }
  return headers;
}

function revealsBetween(before: VisibleRoom, after: VisibleRoom): Reveal[] {
  if (isSameAudience(before.visibility, after.visibility)) return [];
  return [...after.room.rounds.values()]
    .filter(({ id }) => before.room.rounds.has(id) && detailChanged(id, before, after))
    .flatMap((round) => viewReveal(after.room, round, after.visibility) ?? []);
}

function unlessEmpty<Item>(items: Item[]): Item[] | undefined {
  if (items.length === 0) return undefined;
  return items;
}
