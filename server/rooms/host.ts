import { refuse } from '../../shared/errors.ts';
import { outranks, type RoomSettings } from '../../shared/room-views.ts';
import { isAway, isOnline, onlinePlayers, seatsInOrder } from './presence.ts';
import { withInfo, type Room, type Seat } from './room.ts';
import { unseatPlayer } from './seats.ts';

const KICKS_REMEMBERED = 1000;

export function requireHost(room: Room, playerId: string): void {
  if (room.info.hostId !== playerId) refuse('not_host');
}

function requireOtherPlayer(room: Room, playerId: string): void {
  if (room.seats.has(playerId) && playerId !== room.info.hostId) return;
  refuse('bad_request', { field: 'playerId', reason: 'not another player in this room' });
}

export function changeSettings(room: Room, by: string, settings: Partial<RoomSettings>): Room {
  requireHost(room, by);
  return withInfo(room, settings);
}

/** A stand-in can pass on only what they have, so the room stays its owner's. */
export function handOver(room: Room, by: string, playerId: string): Room {
  requireHost(room, by);
  requireOtherPlayer(room, playerId);
  if (by !== room.info.ownerId) return withInfo(room, { hostId: playerId });
  return withInfo(room, { ownerId: playerId, hostId: playerId });
}

export function kick(room: Room, by: string, playerId: string): Room {
  requireHost(room, by);
  requireOtherPlayer(room, playerId);
  // Anyone who finds the room empty becomes its host, and a kick erases a player's results.
  const seniority = { ownerId: room.info.ownerId, players: seatsInOrder(room) };
  if (!outranks(seniority, by, playerId)) refuse('senior_player');
  const kicked = [...room.info.kicked, playerId].slice(-KICKS_REMEMBERED);
  return withInfo(unseatPlayer(room, playerId), { kicked });
}

/** An owner who gives up their seat leaves the room to the longest-seated player. */
export function settleHost(room: Room, now: number): Room {
  const owner = room.seats.get(room.info.ownerId) ?? seatsInOrder(room)[0];
  if (!owner) return room;
  const hostId = hostFor(room, owner, now);
  if (owner.id === room.info.ownerId && hostId === room.info.hostId) return room;
  return withInfo(room, { ownerId: owner.id, hostId });
}

/** The owner, if online. An absent host's stand-in is the longest-seated player who is online. */
function hostFor(room: Room, owner: Seat, now: number): string {
  const { hostId } = room.info;
  if (isOnline(owner)) return owner.id;
  if (!isAway(room, hostId, now)) return hostId;
  return onlinePlayers(room)[0] ?? hostId;
}
