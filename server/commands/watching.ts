import type { Empty } from '../../shared/empty.ts';
import { refuse } from '../../shared/errors.ts';
import type { Payload, Success } from '../../shared/protocol.ts';
import { MAX_TYPISTS } from '../../shared/room-views.ts';
import { ONLY_SPECTATORS } from '../rooms/picks.ts';
import { countWatchers, onlinePlayers } from '../rooms/seats/presence.ts';
import type { Room } from '../rooms/room.ts';
import { isBot, liveRound } from '../rooms/rounds.ts';
import { seatedId } from '../rooms/views/visibility.ts';
import type { Session } from './session.ts';

/** With more spectators than this, a message to each for every reaction would hold up guesses. */
const A_CROWD = 200;

export async function listRooms(session: Session): Promise<Success<'room:list'>> {
  await session.spendLargeRequest();
  if (!session.services.settings.PUBLIC_ROOMS) return { rooms: [], off: true };
  return { rooms: await session.services.listings.live() };
}

/** A few reactions are sent one by one, with their senders. The rest are merged. */
export async function react(
  session: Session,
  { emoji, to }: Payload<'room:react'>,
): Promise<Empty> {
  const [{ room, member }, { limits }] = [session.requireVisit(), session.services];
  if (to !== undefined && !canBeCheered(room.state, to)) refuse('bad_request', { field: 'to' });
  await limits.spend('reactions', member.playerId);
  const isCrowd = countWatchers(room.state) > A_CROWD;
  const isMerged = isCrowd || !(await limits.trySpend('reactions in this room', room.code));
  if (isMerged) room.audience.react({ emoji, to });
  if (!isMerged) await room.tell({ emoji, to, playerId: seatedId(member) });
  return {};
}

function canBeCheered(room: Room, id: string): boolean {
  const live = liveRound(room);
  return room.seats.has(id) || (live !== undefined && isBot(live, id));
}

export function pick(session: Session, { round, playerId }: Payload<'round:pick'>): Promise<Empty> {
  const { room, member } = session.requireVisit();
  if (member.role !== 'spectator') refuse('bad_request', ONLY_SPECTATORS);
  return room.audience.pick({ spectatorId: member.playerId, roundId: round, playerId });
}

/** Says that someone is typing, and never what. It is dropped in a crowd, and past its limit. */
export async function typing(session: Session): Promise<Empty> {
  const { room, member } = session.requirePlayer('not_playing');
  const isWanted = onlinePlayers(room.state).length <= MAX_TYPISTS;
  if (isWanted && (await session.services.limits.trySpend('typing', member.playerId)))
    await room.tell({ typist: member.playerId });
  return {};
}
