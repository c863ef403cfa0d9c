import { performance } from 'node:perf_hooks';

const SAMPLE_MS = 400;
const SATURATED = 0.9;
const STEP_MS = 100;
const LONGEST_INTERVAL_MS = 400;
const MS_PER_VIEWER = { least: 0.08, most: 0.4 };
const SWEEP_MS = 160;

/** The time given to each viewer of a crowd. All that happens during one sweep is merged. */
export function msPerViewer(viewers: number): number {
  return Math.min(MS_PER_VIEWER.most, Math.max(MS_PER_VIEWER.least, SWEEP_MS / viewers));
}

/** Says how often a feed may begin a sweep: at once, until the process has no idle time. */
export class Pace {
  private sample = performance.eventLoopUtilization();
  private sampledAt = performance.now();
  private interval = 0;

  intervalMs(): number {
    if (performance.now() - this.sampledAt >= SAMPLE_MS) this.measure();
    return this.interval;
  }

  private measure(): void {
    const { idle, active, utilization } = performance.eventLoopUtilization(this.sample);
    const samples = (idle + active) / SAMPLE_MS;
    this.sample = performance.eventLoopUtilization();
    this.sampledAt = performance.now();
    this.interval = nextInterval(this.interval, utilization, samples);
  }
}

/** Climbs in steps while the process is saturated, and falls away quickly once it is not. */
function nextInterval(ms: number, utilization: number, samples: number): number {
  if (utilization < SATURATED) return ms / 10 ** samples;
  return Math.min(LONGEST_INTERVAL_MS, ms + STEP_MS * samples);
}
