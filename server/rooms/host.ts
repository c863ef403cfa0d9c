import { refuse } from '../../shared/errors.ts';
import type { RoomSettings } from '../../shared/room-views.ts';
import { isAway, onlinePlayers } from './presence.ts';
import { withInfo, type Room } from './room.ts';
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

export function handOver(room: Room, by: string, playerId: string): Room {
  requireHost(room, by);
  requireOtherPlayer(room, playerId);
  return withInfo(room, { hostId: playerId });
}

export function kick(room: Room, by: string, playerId: string): Room {
  requireHost(room, by);
  requireOtherPlayer(room, playerId);
  const kicked = [...room.info.kicked, playerId].slice(-KICKS_REMEMBERED);
  return withInfo(unseatPlayer(room, playerId), { kicked });
}

/** An absent host is succeeded by the longest-seated player who is online. */
export function replaceAbsentHost(room: Room, now: number): Room {
  if (!isAway(room, room.info.hostId, now)) return room;
  const [successor] = onlinePlayers(room);
  if (!successor) return room;
  return withInfo(room, { hostId: successor });
}
