import type { Notice } from '../../../shared/room-views.ts';
import { removedIds } from '../../base/table.ts';
import type { Room } from '../room.ts';
import { shownName } from '../seats/classroom.ts';
import { nameIn, wasMerged } from '../seats/seats.ts';

/** What the people in a room should be told about a change to it. */
export function noticesBetween(before: Room, after: Room): Notice[] {
  if (before.info === after.info && before.seats === after.seats) return [];
  const kinds = [departures, readmissions, handover, lockChange, readinessLost];
  return kinds.flatMap((noticesOf) => noticesOf(before, after));
}

function departures(before: Room, after: Room): Notice[] {
  return removedIds(before.seats, after.seats).map((playerId): Notice => {
    const name = nameIn(before, playerId) ?? '';
    const into = after.merging.findLast(({ from }) => from === playerId)?.into;
    if (into && wasMerged(after, playerId))
      return { kind: 'left', playerId, name, mergedInto: into };
    if (after.info.kicked.includes(playerId)) return { kind: 'removed', playerId, name };
    return { kind: 'left', playerId, name };
  });
}

function readmissions(before: Room, after: Room): Notice[] {
  if (before.info.kicked === after.info.kicked) return [];
  return before.info.kicked
    .flatMap((id) => after.seats.get(id) ?? [])
    .map((seat) => ({
      kind: 'readmitted',
      playerId: seat.id,
      name: shownName(after.info, seat),
    }));
}

function handover(before: Room, after: Room): Notice[] {
  const owner = after.seats.get(after.info.ownerId);
  if (!owner || owner.id === before.info.ownerId) return [];
  return [{ kind: 'handedOver', playerId: owner.id, name: shownName(after.info, owner) }];
}

function lockChange(before: Room, after: Room): Notice[] {
  if (before.info.locked === after.info.locked) return [];
  if (after.info.locked) return [{ kind: 'locked' }];
  return [{ kind: 'unlocked' }];
}

/** Ready for one time is not ready for another. A new day needs no explaining. */
function readinessLost({ info: before }: Room, { info: after }: Room): Notice[] {
  if (!before.race?.ready.length || before.race.basis === after.race?.basis) return [];
  if (before.today.puzzle !== after.today.puzzle) return [];
  if (after.race) return [{ kind: 'raceMoved' }];
  return [{ kind: 'raceCancelled' }];
}
