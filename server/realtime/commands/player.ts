import { Refusal } from '../../../shared/errors.ts';
import type { Empty, Payload, Success } from '../../../shared/protocol.ts';
import { puzzleAt, todayAt } from '../../games/calendar.ts';
import { statisticsOf } from '../../players/statistics.ts';
import { claimTransfer, offerTransfer } from '../../players/transfers.ts';
import type { Room } from '../../rooms/room.ts';
import { unseatPlayer } from '../../rooms/seats.ts';
import { summarise } from '../../rooms/view.ts';
import type { Session } from '../session.ts';

const ROOMS_ON_FRONT_PAGE = 20;

export async function home(
  session: Session,
  { timeZone }: Payload<'player:home'>,
): Promise<Success<'player:home'>> {
  const { limits, clock, settings } = session.services;
  await limits.spend('large requests', session.socket.id);
  const { name, results, rooms: codes } = await session.record.refresh();
  const today = todayAt(clock(), timeZone ?? settings.TIME_ZONE);
  const seated = await seatedRooms(session, codes.slice(0, ROOMS_ON_FRONT_PAGE));
  const rooms = seated.map((room) => ({ code: room.info.code, ...summarise(room, clock()) }));
  // A day is not missed while one of the player's rooms is still on it.
  const puzzles = seated.map(({ info }) => puzzleAt(clock(), info.timeZone));
  const statistics = statisticsOf(results, Math.min(today.puzzle, ...puzzles));
  return { home: { name, today, rooms, statistics } };
}

async function seatedRooms({ rooms, playerId }: Session, codes: string[]): Promise<Room[]> {
  const found = await Promise.all(codes.map((code) => rooms.glance(code)));
  return found.filter((room) => room !== undefined).filter((room) => room.seats.has(playerId));
}

export async function offerLink(session: Session): Promise<Success<'player:link'>> {
  await session.services.limits.spend('device links', session.address);
  return offerTransfer(session.services, session.identity.token);
}

export async function claimLink(
  session: Session,
  { code }: Payload<'player:claim'>,
): Promise<Success<'player:claim'>> {
  return { token: await claimTransfer(session.services, code) };
}

/** The record goes last, so that a deletion which fails halfway can simply be asked for again. */
export async function deletePlayer(session: Session): Promise<Empty> {
  const { rooms } = await session.record.refresh();
  session.exit();
  await Promise.all(rooms.map((code) => eraseFromRoom(session, code)));
  await session.services.store.delete(session.record.key);
  return {};
}

async function eraseFromRoom({ rooms, services, playerId }: Session, code: string): Promise<void> {
  try {
    await rooms.use(code, (room) => room.update((state) => unseatPlayer(state, playerId)));
    await services.directory.eraseFromArchive(code, playerId);
  } catch (error) {
    if (!(error instanceof Refusal && error.error.code === 'room_not_found')) throw error;
  }
}
