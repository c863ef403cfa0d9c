import type { Empty } from '../../shared/empty.ts';
import { Refusal, refuse } from '../../shared/errors.ts';
import type { Payload, Success } from '../../shared/protocol.ts';
import type { RoomView } from '../../shared/room-views.ts';
import type { OpenRoom } from '../live/open-room.ts';
import { isDeleted, makeLasting, noteVisit, type PlayerRecord } from '../records/players.ts';
import { resolveCode, wasClosed } from '../records/rooms.ts';
import { renewShares } from '../records/shares.ts';
import { noteUse } from '../records/sign-ins.ts';
import { dateIn } from '../live/own-days.ts';
import { keepAttempts } from '../rooms/days/attempts.ts';
import { followCalendar, joinOnOwnDay } from '../rooms/days/dates.ts';
import { erasePlayer } from '../rooms/seats/moderation.ts';
import { unseatPlayer } from '../rooms/play.ts';
import { joinCodeOf, type Room } from '../rooms/room.ts';
import {
  admits,
  refuseIfKicked,
  requireSeat,
  seatPlayer,
  wasMerged,
} from '../rooms/seats/seats.ts';
import { viewSummary } from '../rooms/views/snapshot.ts';
import type { Services } from '../services.ts';
import { noteZone } from './own-day.ts';
import type { Session, Visit } from './session.ts';

/** The snapshot of a larger room takes long enough that a hundred of them would be felt next door. */
const SMALL_ROOM_SEATS = 16;

export async function peekRoom(
  session: Session,
  { code }: Payload<'room:peek'>,
): Promise<Success<'room:peek'>> {
  const room = await findRoom(session, code);
  refuseIfKicked(room, session.playerId);
  const summary = viewSummary(room, session.services.clock());
  const merged = wasMerged(room, session.playerId) || undefined;
  const seat = room.seats.get(session.playerId);
  return { summary, seatedAs: seat?.name, merged, code: seat && joinCodeOf(room) };
}

export async function joinRoom(
  session: Session,
  { code, name, timeZone }: Payload<'room:join'>,
): Promise<Success<'room:join'>> {
  const { info } = await findRoom(session, code);
  if (code.length === info.watchCode.length) refuse('room_not_found');
  const deletions = await prepareToSit(session);
  return {
    room: await session.rooms.use(info.code, (room) =>
      takeSeat(session, room, { name, timeZone }, deletions),
    ),
  };
}

/** Unlike a join, it undoes nothing that the player did on another device in the meantime. */
export async function resumeSeat(
  session: Session,
  { code, timeZone }: Payload<'room:resume'>,
): Promise<Success<'room:resume'>> {
  const { rooms, name, deletions } = await session.completeRecord(code);
  const resuming = session.rooms.use(await keyFor(session, code, rooms), async (room) => {
    requireSeat(await room.refresh(), session.playerId);
    await noteZone(session, timeZone);
    await recordVisit(session, room, name, deletions);
    return { room: await catchUp(session, session.enter(room, 'player')) };
  });
  return tellingOfClosure(session, code, resuming);
}

async function keyFor(session: Session, code: string, known: readonly string[]): Promise<string> {
  if (known.includes(code)) return code;
  const { info } = await findRoom(session, code);
  if (code.length === info.watchCode.length) refuse('room_not_found');
  return info.code;
}

export async function watchRoom(
  session: Session,
  { code, screen }: Payload<'room:watch'>,
): Promise<Success<'room:watch'>> {
  await session.completeRecord();
  const found = await findRoom(session, code);
  refuseIfKicked(found, session.playerId);
  const watch = (room: OpenRoom): Promise<RoomView> =>
    catchUp(session, session.enter(room, 'spectator', screen));
  return { room: await session.rooms.use(found.info.code, watch) };
}

export async function syncRoom(session: Session): Promise<Success<'room:sync'>> {
  const { room, member } = session.requireVisit();
  await session.refreshRecord(room.code);
  if (member.role === 'player') await session.record.update(dateIn(room.state));
  return { room: await catchUp(session, session.requireVisit()) };
}

export async function exitRoom(session: Session): Promise<Empty> {
  session.exit();
  return {};
}

export async function leaveRoom(
  session: Session,
  { keepResults }: Payload<'room:leave'>,
): Promise<Empty> {
  const { room } = session.requirePlayer('not_playing');
  await room.update((state) => unseatPlayer(state, session.playerId, keepResults));
  session.exit();
  return {};
}

/** Resolves to the count of the player's deletions, by which `takeSeat` notices a new one. */
export async function prepareToSit(session: Session): Promise<number> {
  const { leaving, deletions } = session.record.saved.state;
  if (leaving) refuse('unavailable');
  await countIfNew(session);
  return deletions;
}

/** A made-up token costs nothing, so a player counts as new when they first need a record. */
export async function countIfNew({ record, services, address }: Session): Promise<void> {
  if (record.saved.version === '' || isDeleted(record.saved.state))
    await services.limits.spend('new players', address);
}

export function findRoom(session: Session, code: string): Promise<Room> {
  return tellingOfClosure(session, code, lookUpRoom(session, code));
}

/** A room that the operator closed is not one that may have expired. */
function tellingOfClosure<Found>(
  session: Session,
  code: string,
  finding: Promise<Found>,
): Promise<Found> {
  return finding.catch(async (refusal: unknown) => {
    const isMissing = refusal instanceof Refusal && refusal.error.code === 'room_not_found';
    if (isMissing && (await wasClosed(session.services.store, code)))
      refuse('room_not_found', { reason: 'closed' });
    throw refusal;
  });
}

/** A neighbour who is guessing codes must not lock a player out of their own rooms. */
async function lookUpRoom(session: Session, code: string): Promise<Room> {
  const { record, services, address } = session;
  const find = (): Promise<Room | undefined> => roomBehind(session, code);
  if (record.saved.state.rooms.includes(code)) return (await find()) ?? refuse('room_not_found');
  return services.limits.lookUp(address, code, find).catch(async (refusal: unknown) => {
    if (await leadsToOwnSeat(session, code)) return (await find()) ?? refuse('room_not_found');
    throw refusal;
  });
}

async function roomBehind(session: Session, code: string): Promise<Room | undefined> {
  const key = await resolveCode(session.services.store, code);
  const room = key && (await session.rooms.glance(key));
  if (room && admits(room, code, session.playerId)) return room;
}

/** It takes a seat, or someone who was removed could search for the new code without limit. */
async function leadsToOwnSeat(session: Session, code: string): Promise<boolean> {
  const key = await resolveCode(session.services.store, code);
  if (!key || !session.record.saved.state.rooms.includes(key)) return false;
  return (await session.rooms.glance(key))?.seats.has(session.playerId) === true;
}

/** The record is written first, so that deleting a player's data finds every seat they have. */
export async function takeSeat(
  session: Session,
  room: OpenRoom,
  { name, timeZone }: { name: string; timeZone?: string },
  deletions: number,
): Promise<RoomView> {
  const id = session.playerId;
  await noteZone(session, timeZone);
  await recordVisit(session, room, name, deletions);
  await room.update((state, now) => seatOnOwnDay(session, state, name, now));
  const isDeletedSince = (await session.refreshRecord(room.code)).deletions !== deletions;
  if (!isDeletedSince) return catchUp(session, session.enter(room, 'player'));
  await room.update((state, now) => erasePlayer(state, id, now));
  return refuse('not_in_room');
}

function seatOnOwnDay(
  { playerId: id, record }: Session,
  room: Room,
  name: string,
  now: number,
): Room {
  const seated = seatPlayer(room, { id, name, character: record.saved.state.character }, now);
  return joinOnOwnDay(room, followCalendar(seated, id, record.saved.state.calendar, now), id);
}

async function recordVisit(
  { record, services, device }: Session,
  { code, state }: OpenRoom,
  name: string,
  deletions: number,
): Promise<void> {
  const before = record.saved.state;
  const saved = await record.update((current, now) => {
    const used = dateIn(state)(noteUse(current, record.id, device, now), now);
    const visited = noteVisit(used, { code, name, deletions }, now);
    if (!state.info.lasting) return visited;
    return makeLasting(visited);
  });
  await followVisit(services, record.id, before, saved);
}

async function followVisit(
  services: Services,
  playerId: string,
  before: PlayerRecord,
  after: PlayerRecord,
): Promise<void> {
  const isFirstToday = after.lastSeen !== before.lastSeen;
  if (isFirstToday) services.activity.count('players');
  if (isFirstToday || after.lasting !== before.lasting)
    await renewShares(services, playerId, after);
}

/** Commits the connection's presence and what its player did elsewhere, then takes a snapshot. */
async function catchUp(session: Session, { room, member }: Visit): Promise<RoomView> {
  await room.update((state, now) => {
    if (member.role === 'spectator') return state;
    const { calendar, attempts } = session.record.saved.state;
    const dated = followCalendar(state, session.playerId, calendar, now);
    return keepAttempts(dated, session.playerId, attempts);
  });
  if (room.state.seats.size > SMALL_ROOM_SEATS) await room.heavyWork.wait();
  return room.snapshotFor(member);
}
