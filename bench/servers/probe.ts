// Preloaded into each server with --import, so that it can be looked into without being changed.
import { createHook } from 'node:async_hooks';

export interface ProbeRequest {
  collectGarbage?: boolean;
  /** Needs PROBE_CLOCK. */
  skipMs?: number;
}

export interface Vitals {
  atMs: number;
  cpuMs: number;
  rss: number;
  heap: number;
  /** Needs PROBE_TIMERS. */
  timers: number;
}

const timers = new Set<number>();
let skippedMs = 0;

/** Unlike Node's own count, this one includes timers that do not keep the process alive. */
function countTimers(): void {
  createHook({
    init: (id, type) => type === 'Timeout' && timers.add(id),
    destroy: (id) => timers.delete(id),
  }).enable();
}

function takeOverClock(): void {
  const realNow = Date.now;
  Date.now = (): number => realNow() + skippedMs;
}

function answer({ collectGarbage, skipMs = 0 }: ProbeRequest): Vitals {
  skippedMs += skipMs;
  if (collectGarbage) globalThis.gc?.();
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed: heap } = process.memoryUsage();
  return { atMs: performance.now(), cpuMs: (user + system) / 1000, rss, heap, timers: timers.size };
}

// Each of these slows the server a little, so only the scenario that needs one asks for it.
if (process.env.PROBE_TIMERS) countTimers();
if (process.env.PROBE_CLOCK) takeOverClock();

// Colyseus would take an open channel for a process manager's, and start reporting on it.
const send = process.send?.bind(process);
process.send = undefined;
process.on('message', (request: ProbeRequest) => send?.(answer(request)));
// However the benchmark ends, even by SIGKILL, its servers end with it.
process.on('disconnect', () => process.exit(1));
