import type { Empty, Payload } from '../../../shared/protocol.ts';
import { changeSettings, handOver, kick } from '../../rooms/host.ts';
import { stopMatch } from '../../rooms/match.ts';
import type { Room } from '../../rooms/room.ts';
import type { Edit } from '../../store/document.ts';
import type { Session } from '../session.ts';

/** Each edit checks for itself that its sender is the host, against the state that it changes. */
async function editRoom(session: Session, edit: Edit<Room>): Promise<Empty> {
  await session.requirePlayer('not_host').room.update(edit);
  return {};
}

export function configure(session: Session, settings: Payload<'room:settings'>): Promise<Empty> {
  return editRoom(session, (room) => changeSettings(room, session.playerId, settings));
}

export function passHost(session: Session, { playerId }: Payload<'room:host'>): Promise<Empty> {
  return editRoom(session, (room) => handOver(room, session.playerId, playerId));
}

export function stopRound(session: Session): Promise<Empty> {
  return editRoom(session, (room, now) => stopMatch(room, session.playerId, now));
}

export async function kickPlayer(session: Session, payload: Payload<'room:kick'>): Promise<Empty> {
  const { room } = session.requirePlayer('not_host');
  await room.update((state) => kick(state, session.playerId, payload.playerId));
  await session.services.archive.erasePlayer(room.code, payload.playerId);
  return {};
}
