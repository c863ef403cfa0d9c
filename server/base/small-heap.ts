import { setTimeout as sleep } from 'node:timers/promises';
import { getHeapStatistics } from 'node:v8';
import { measureMemory } from 'node:vm';

// With 10,000 connected, a full collection takes a quarter of a second of the core. Players leave
// time for that, but a crowd's updates do not. So V8 is started with room to grow, and is asked to
// collect early except in front of a crowd.

const LOOK_EVERY_MS = 100;
const SMALL_ENOUGH_BYTES = 90e6;
const HEAP_GROWTH = 1.1;
const A_CROWD = 1_000;
/** V8's room is a multiple of what it last found alive, so it must see a crowd near its full size. */
const CROWD_GROWTH = 1.25;
/** What a crowd's garbage must leave to Redis and the rest of the machine. */
const RESERVE_BYTES = 200e6;

export interface Load {
  readonly heapBytes: number;
  readonly spectators: number;
}

/** `collected` is the load just after the last collection that was asked for. */
export function isCollectionDue(load: Load, collected: Load, spareBytes: () => number): boolean {
  if (load.heapBytes < Math.max(SMALL_ENOUGH_BYTES, collected.heapBytes * HEAP_GROWTH))
    return false;
  if (load.spectators < A_CROWD || load.spectators > collected.spectators * CROWD_GROWTH)
    return true;
  return spareBytes() < RESERVE_BYTES;
}

/** Runs for as long as the process does. */
export async function keepHeapSmall(spectators: () => number): Promise<never> {
  const measure = (): Load => ({
    heapBytes: getHeapStatistics().used_heap_size,
    spectators: spectators(),
  });
  let collected: Load = { heapBytes: 0, spectators: 0 };
  for (;;) {
    await sleep(LOOK_EVERY_MS, undefined, { ref: false });
    if (!isCollectionDue(measure(), collected, () => process.availableMemory())) continue;
    // Unlike `gc()`, this collects in steps, between which play goes on.
    await measureMemory({ execution: 'eager' });
    collected = measure();
  }
}
