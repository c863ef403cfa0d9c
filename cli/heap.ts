import { PerformanceObserver } from 'node:perf_hooks';
import { getHeapStatistics, setFlagsFromString } from 'node:v8';

// Left alone, V8 lets the heap grow to four times what is in use, and a server shares a small
// machine with Redis. But frequent full collections are felt as slow guesses on one core.
const HEAP_THAT_MAY_DOUBLE_BYTES = 125e6;
const LEAST_GROWTH_PERCENT = 20;
const MOST_GROWTH_PERCENT = 300;

/** Starts a server whose heap may grow freely while it is small, and by little once it is large. */
export async function startWithSmallHeap(start: () => Promise<void>): Promise<void> {
  // The garbage of loading modules would otherwise enlarge the young generation for good.
  setFlagsFromString('--semi-space-growth-factor=1');
  // In a rush, commands outlive a collection as they queue, and V8 would take all for long-lived.
  setFlagsFromString('--no-allocation-site-pretenuring');
  await start();
  setFlagsFromString('--semi-space-growth-factor=2');
  // V8 reads the setting as a full collection ends, so it is kept current at every minor one.
  new PerformanceObserver(limitGrowth).observe({ type: 'gc' });
}

function limitGrowth(): void {
  const smallness = HEAP_THAT_MAY_DOUBLE_BYTES / getHeapStatistics().used_heap_size;
  const wanted = Math.round(100 * smallness ** 3);
  const percent = Math.min(MOST_GROWTH_PERCENT, Math.max(LEAST_GROWTH_PERCENT, wanted));
  setFlagsFromString(`--heap-growing-percent=${percent}`);
}
