import { advance, nextDeadline } from '../rooms/play.ts';
import type { Room } from '../rooms/room.ts';

/** A few things that come with time have no deadline, such as the end of a request for a seat. */
const TRUSTED_MS = 1_000;

/** Advances one room. Each commit would otherwise begin by repeating the end of the last. */
export class Timekeeper {
  private last?: { room: Room; at: number; deadline: number; isAtRest: boolean };

  advance(room: Room, now: number): Room {
    if (this.isAtRest(room, now)) return room;
    const next = advance(room, now);
    this.last = { room: next, at: now, deadline: nextDeadline(next, now), isAtRest: next === room };
    return next;
  }

  /** When the room next needs advancing. It may have come from another process. */
  deadlineOf(room: Room): number {
    if (room === this.last?.room) return this.last.deadline;
    return nextDeadline(room, this.last?.at ?? 0);
  }

  private isAtRest(room: Room, now: number): boolean {
    if (room !== this.last?.room || !this.last.isAtRest) return false;
    return now >= this.last.at && now < Math.min(this.last.deadline, this.last.at + TRUSTED_MS);
  }
}
