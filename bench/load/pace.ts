import { settle } from './crowd.ts';
import type { Party } from './party.ts';
import { itemAt } from './room.ts';
import { traffic } from './websocket.ts';

/** Each party once for each of its players, with every party's turns spread evenly. */
function rotaOf(parties: Party[]): Party[] {
  const turns = parties.flatMap((party, index) =>
    Array.from({ length: party.size.players }, (_, seat) => ({
      party,
      at: (seat + index / parties.length) / party.size.players,
    })),
  );
  return turns.sort((a, b) => a.at - b.at).map(({ party }) => party);
}

/**
 * Timers are a millisecond late, which is more than the fastest server takes, so this polls. It
 * resolves to the time spent in polls that found nothing to do.
 */
function pollUntil(time: number): Promise<number> {
  let [idleMs, then, events] = [0, performance.now(), NaN];
  return new Promise((resolve) => {
    const poll = (): void => {
      const now = performance.now();
      if (traffic.events === events) idleMs += now - then;
      [then, events] = [now, traffic.events];
      if (now >= time) return resolve(idleMs);
      setImmediate(poll);
    };
    poll();
  });
}

/**
 * Open loop: evenly spaced guesses, sent whether or not earlier ones have been answered, and timed
 * from when they were due. Resolves to the share of the time in which the generator had work.
 */
export async function pace(parties: Party[], perSecond: number, guesses: number): Promise<number> {
  const rota = rotaOf(parties);
  const began = performance.now();
  let idleMs = 0;
  for (let sent = 0; sent < guesses; sent++) {
    const dueAt = began + (sent * 1000) / perSecond;
    idleMs += await pollUntil(dueAt);
    void itemAt(rota, sent % rota.length).step(dueAt);
  }
  const busyShare = 1 - idleMs / (performance.now() - began);
  await settle(parties);
  return busyShare;
}
