import { constants, PerformanceObserver, type NodeGCPerformanceDetail } from 'node:perf_hooks';
import { getHeapStatistics, setFlagsFromString } from 'node:v8';

// Left alone, V8 lets the heap grow to four times what is in use, and a server shares a small
// machine with Redis. But frequent full collections are felt as slow guesses on one core.
const ROOM_FOR_GARBAGE_BYTES = 72e6;
const LEAST_GROWTH_PERCENT = 30;
const MOST_GROWTH_PERCENT = 300;

/** Starts a server so that its heap stays within about the same distance of what it needs. */
export async function startWithSmallHeap(start: () => Promise<void>): Promise<void> {
  // The garbage of loading modules would otherwise enlarge the young generation for good.
  setFlagsFromString('--semi-space-growth-factor=1');
  await start();
  setFlagsFromString('--semi-space-growth-factor=2');
  limitGrowth();
  const collections = new PerformanceObserver((list) => {
    if (list.getEntries().some(isFullCollection)) limitGrowth();
  });
  collections.observe({ type: 'gc' });
}

function isFullCollection(entry: object): boolean {
  const { detail } = entry as { detail: NodeGCPerformanceDetail };
  return detail.kind === constants.NODE_PERFORMANCE_GC_MAJOR;
}

function limitGrowth(): void {
  const wanted = Math.round((100 * ROOM_FOR_GARBAGE_BYTES) / getHeapStatistics().used_heap_size);
  const percent = Math.min(MOST_GROWTH_PERCENT, Math.max(LEAST_GROWTH_PERCENT, wanted));
  setFlagsFromString(`--heap-growing-percent=${percent}`);
}
