import { setImmediate as yieldToOthers, setTimeout as sleep } from 'node:timers/promises';
import type { WireError } from '../../shared/errors.ts';
import type { Viewer } from '../rooms/perspective.ts';
import type { Edition, Seen } from './edition.ts';
import { msPerViewer, type Pace } from './pace.ts';
import type { Packet } from './packets.ts';

const VIEWERS_AT_A_TIME = 16;

/** A connection in a room. */
export interface Member extends Viewer {
  /** What its client has been told so far. Updates begin after its first snapshot. */
  seen?: Seen;
  send(packet: Packet): void;
  eject(reason: WireError): void;
}

/** Keeps members up to date: at once in a quiet room, and in merged steps in a busy one. */
export class Feed {
  readonly members = new Set<Member>();
  private behind = false;
  private running = false;

  constructor(
    private readonly latest: () => Edition,
    private readonly pace: Pace,
  ) {}

  notify(): void {
    this.behind = true;
    if (!this.running && this.members.size > 0) void this.run();
  }

  private async run(): Promise<void> {
    this.running = true;
    // Acknowledgements go first.
    await yieldToOthers();
    while (this.behind) {
      this.behind = false;
      const began = performance.now();
      await this.sweep(began);
      const restMs = began + this.pace.intervalMs() - performance.now();
      if (restMs >= 1) await sleep(restMs);
    }
    this.running = false;
  }

  /** A crowd is written to in even parts, with time between them for other rooms and Redis. */
  private async sweep(began: number): Promise<void> {
    const msEach = msPerViewer(this.members.size);
    let written = 0;
    // A copy, so that a stream of arrivals cannot draw the sweep out.
    for (const member of [...this.members]) {
      if (this.members.has(member)) this.latest().sendTo(member);
      if (++written % VIEWERS_AT_A_TIME === 0) await pauseUntil(began + written * msEach);
    }
    this.latest().dropUpdates();
  }
}

function pauseUntil(time: number): Promise<void> {
  const ms = time - performance.now();
  if (ms >= 1) return sleep(ms);
  return yieldToOthers();
}
