import { refuse } from '../../shared/errors.ts';
import { MAX_SEATS } from '../../shared/room-views.ts';
import { RELOAD_GRACE_MS } from './presence.ts';
import { withTable, type Room, type Round, type Seat } from './room.ts';
import { isLive } from './rounds.ts';
import { mapRows, withoutRows, withRow } from '../table.ts';

export interface Player {
  id: string;
  name: string;
}

export function refuseIfKicked(room: Room, playerId: string): void {
  if (room.info.kicked.includes(playerId)) refuse('kicked');
}

export function requireSeat(room: Room, playerId: string): void {
  refuseIfKicked(room, playerId);
  if (!room.seats.has(playerId)) refuse('not_in_room');
}

/** Seats a newcomer, or keeps a known player's seat under the name that they now give. */
export function seatPlayer(room: Room, player: Player, now: number): Room {
  refuseIfKicked(room, player.id);
  const seat = room.seats.get(player.id) ?? vacantSeat(room, player.id, now);
  const name = distinctName(room, player);
  if (seat.name === name) return room;
  return withTable(room, 'seats', withRow(room.seats, player.id, { ...seat, name }));
}

function vacantSeat(room: Room, id: string, now: number): Seat {
  if (room.info.locked) refuse('room_locked');
  if (room.seats.size >= MAX_SEATS) refuse('room_full');
  const number = Math.max(0, ...[...room.seats.values()].map((seat) => seat.number)) + 1;
  return { id, name: '', number, joinedOn: room.info.today.puzzle, awayAt: now + RELOAD_GRACE_MS };
}

/** A second Sam becomes "Sam 2". */
function distinctName(room: Room, { id, name }: Player): string {
  const others = [...room.seats.values()].filter((seat) => seat.id !== id);
  const taken = new Set(others.map((seat) => appearance(seat.name)));
  let distinct = name;
  for (let number = 2; taken.has(appearance(distinct)); number++) distinct = `${name} ${number}`;
  return distinct;
}

function appearance(name: string): string {
  return name.replace(/\p{Default_Ignorable_Code_Point}/gu, '').toLowerCase();
}

/** Frees a seat, and takes the player's games and points with it. */
export function unseatPlayer(room: Room, playerId: string): Room {
  if (!room.seats.has(playerId)) return room;
  return {
    ...room,
    seats: withoutRows(room.seats, (seat) => seat.id === playerId),
    entries: withoutRows(room.entries, (entry) => entry.playerId === playerId),
    rounds: mapRows(room.rounds, (round) => withLeaver(round, playerId)),
  };
}

function withLeaver(round: Round, playerId: string): Round {
  if (!isLive(round)) return round;
  const points = { ...round.match.points };
  delete points[playerId];
  const leavers = [...new Set(round.leavers).add(playerId)].slice(-MAX_SEATS);
  return { ...round, leavers, match: { ...round.match, points } };
}
