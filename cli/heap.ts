import { setFlagsFromString } from 'node:v8';

/**
 * V8 sizes its heap for speed alone. A server shares a small machine with Redis, so it asks for
 * collections once the heap has grown by a third, and keeps the garbage of loading its modules
 * from enlarging the young generation for good.
 */
export async function startWithSmallHeap(start: () => Promise<void>): Promise<void> {
  setFlagsFromString('--heap-growing-percent=33');
  setFlagsFromString('--semi-space-growth-factor=1');
  await start();
  setFlagsFromString('--semi-space-growth-factor=2');
}
