import type { Room } from '../room.ts';
import type { DailyRound, Entry } from '../round.ts';
import { dailyRounds, withRound } from '../rounds.ts';
import { isAway } from '../seats/presence.ts';
import { rankedEntries } from './places.ts';

// A day's game stays open however long its player is gone, but the room does not wait for ever.

export const IDLE_MS = 120_000;

function unfinished(room: Room, round: DailyRound): Entry[] {
  return rankedEntries(room, round).filter(({ game }) => game.status === 'playing');
}

function idleAt({ game }: Entry): number {
  return game.startsAt + (game.times.at(-1) ?? 0) + IDLE_MS;
}

export function idleTimes(room: Room, round: DailyRound): number[] {
  return unfinished(room, round).map(idleAt);
}

/** Notes who is idle, or offline for longer than a reload takes. The same room if that is known. */
export function withIdle(room: Room, now: number): Room {
  return dailyRounds(room).reduce((next, round) => withIdleIn(next, round, now), room);
}

function withIdleIn(room: Room, round: DailyRound, now: number): Room {
  const absent = unfinished(room, round)
    .filter((entry) => now >= idleAt(entry) || isAway(room, entry.boardId, now))
    .map(({ boardId }) => boardId)
    .sort();
  if (absent.join() === (round.absent ?? []).join()) return room;
  return withRound(room, { ...round, absent });
}
