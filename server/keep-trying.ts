import { setTimeout as sleep } from 'node:timers/promises';

/** Repeats the work until it succeeds or is no longer wanted. The waits hold no process open. */
export async function keepTrying(
  work: () => Promise<unknown>,
  { everyMs, isWanted }: { everyMs: number; isWanted: () => boolean },
): Promise<void> {
  while (isWanted()) {
    const [attempt] = await Promise.allSettled([work()]);
    if (attempt.status === 'fulfilled') return;
    await sleep(everyMs, undefined, { ref: false });
  }
}
