import { performance } from 'node:perf_hooks';

const SAMPLE_MS = 400;
const SATURATED = 0.9;
const STEP_MS = 100;
const LONGEST_REST_MS = 400;
const REST_MS_PER_VIEWER = 0.05;

/**
 * Says how long a feed rests after writing, and so how much it merges. A small room on a quiet
 * server never rests. A crowd always does, and every room does while the process has no idle time.
 */
export class Pace {
  private sample = performance.eventLoopUtilization();
  private sampledAt = performance.now();
  private busyRestMs = 0;

  restMsFor(viewers: number): number {
    if (performance.now() - this.sampledAt >= SAMPLE_MS) this.measure();
    return Math.max(this.busyRestMs, viewers * REST_MS_PER_VIEWER);
  }

  private measure(): void {
    const { idle, active, utilization } = performance.eventLoopUtilization(this.sample);
    const samples = (idle + active) / SAMPLE_MS;
    this.sample = performance.eventLoopUtilization();
    this.sampledAt = performance.now();
    this.busyRestMs = nextRest(this.busyRestMs, utilization, samples);
  }
}

/** Climbs in steps while the process is saturated, and falls away quickly once it is not. */
function nextRest(restMs: number, utilization: number, samples: number): number {
  if (utilization < SATURATED) return restMs / 10 ** samples;
  return Math.min(LONGEST_REST_MS, restMs + STEP_MS * samples);
}
