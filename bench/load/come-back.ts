import { setTimeout as sleep } from 'node:timers/promises';
import type { RoomView } from '../../shared/room-views.ts';
import { deadline } from '../waiting.ts';
import { Refused } from './room.ts';
import { Visitor } from './wordrace-room.ts';

// The timings of client/connection.ts, and Socket.IO's own jitter.
const FIRST_DELAY_MS = 300;
const LONGEST_DELAY_MS = 3_000;
const RETRY_MS = 1_000;
const ANSWER_SECONDS = 6;
const RETURN_SECONDS = 25;

export interface Return {
  seat: number;
  visitor: Visitor;
  room: RoomView;
  refusals: number;
}

type Trip = Pick<Return, 'seat' | 'refusals'> & { code: string };

function backOff(attempt: number): Promise<void> {
  return sleep(Math.min(LONGEST_DELAY_MS, FIRST_DELAY_MS * 2 ** attempt * (0.5 + Math.random())));
}

/** A join that is refused is asked for again on the same connection. */
async function rejoin(visitor: Visitor, trip: Trip): Promise<RoomView> {
  const joining = visitor.send('room:resume', { code: trip.code });
  try {
    return (await deadline(ANSWER_SECONDS, 'No answer', joining)).room;
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    trip.refusals++;
    return sleep(RETRY_MS).then(() => rejoin(visitor, trip));
  }
}

async function tryOnce(port: number, token: string, trip: Trip): Promise<Return | undefined> {
  const visitor = new Visitor(port, token);
  visitor.client.onLost = (): void => undefined;
  try {
    await deadline(RETURN_SECONDS, 'No answer', visitor.client.connected);
    const room = await rejoin(visitor, trip);
    visitor.client.onLost = undefined;
    return { ...trip, visitor, room };
  } catch (error) {
    if (error instanceof Refused) trip.refusals++;
    return void visitor.client.close();
  }
}

/** Waits for a player's connection to drop, and then returns to the room as the real client does. */
export async function comeBack(
  port: number,
  visitor: Visitor,
  code: string,
  seat: number,
): Promise<Return> {
  await new Promise<void>((resolve) => (visitor.client.onLost = resolve));
  const trip = { code, seat, refusals: 0 };
  for (let attempt = 0; ; attempt++) {
    await backOff(attempt);
    const back = await tryOnce(port, visitor.identity.token, trip);
    if (back) return back;
  }
}
