import { mapRows, withoutRows, withRow, type Table } from '../../base/table.ts';
import { withTable, type Presence, type Room, type Seat } from '../room.ts';

/** Long enough for a page to reload without costing its player the round. */
export const RELOAD_GRACE_MS = 4_000;
/** Long enough for every player of a process that died to find their way back. */
const CRASH_GRACE_MS = 15_000;

export function isOnline(seat: Seat): boolean {
  return seat.awayAt === undefined;
}

export function isAway(room: Room, playerId: string, now: number): boolean {
  const seat = room.seats.get(playerId);
  return !seat || now >= (seat.awayAt ?? Infinity);
}

export function seatsInOrder(room: Room): Seat[] {
  return [...room.seats.values()].sort((a, b) => a.number - b.number);
}

export function onlinePlayers(room: Room): string[] {
  return seatsInOrder(room)
    .filter(isOnline)
    .map((seat) => seat.id);
}

/** Online, or at a big screen of their own. */
export function isPresent(room: Room, playerId: string): boolean {
  const seat = room.seats.get(playerId);
  if (!seat || isPowerlessOwner(room, playerId)) return false;
  return (
    isOnline(seat) || [...room.presence.values()].some(({ screens }) => screens?.includes(playerId))
  );
}

/** An unconfirmed device has none of an owner's powers, so nobody should wait for it to use them. */
function isPowerlessOwner({ info, presence }: Room, id: string): boolean {
  if (id !== info.ownerId) return false;
  const here = [...presence.values()].filter(
    ({ players, screens }) => players.includes(id) || screens?.includes(id),
  );
  return here.length > 0 && here.every(({ unconfirmed }) => unconfirmed?.includes(id));
}

export function countWatchers(room: Room): number {
  let count = 0;
  for (const { watchers } of room.presence.values()) count += watchers;
  return count;
}

/** Records who is connected to one process. */
export function withPresence(room: Room, processId: string, present: Presence, now: number): Room {
  const table = presenceTable(room.presence, processId, present);
  if (table === room.presence) return room;
  return markSeats({ ...room, presence: table }, now + RELOAD_GRACE_MS);
}

export function withoutProcesses(room: Room, dead: readonly string[], now: number): Room {
  const table = withoutRows(room.presence, (_, processId) => dead.includes(processId));
  return markSeats(withTable(room, 'presence', table), now + CRASH_GRACE_MS);
}

function presenceTable(table: Table<Presence>, id: string, present: Presence): Table<Presence> {
  if (present.players.length + present.watchers > 0) return withRow(table, id, present);
  return withoutRows(table, (_, processId) => processId === id);
}

function markSeats(room: Room, awayAt: number): Room {
  const connected = new Set([...room.presence.values()].flatMap(({ players }) => players));
  const seats = mapRows(room.seats, (seat) => {
    if (connected.has(seat.id) === isOnline(seat)) return seat;
    if (connected.has(seat.id)) return { ...seat, awayAt: undefined };
    return { ...seat, awayAt };
  });
  return withTable(room, 'seats', seats);
}
