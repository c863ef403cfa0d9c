import { performance } from 'node:perf_hooks';
import { setImmediate as yieldToOthers, setTimeout as sleep } from 'node:timers/promises';
import type { Packet } from './packets.ts';
import type { Member, UpdateCache } from './update-cache.ts';

const VIEWERS_AT_A_TIME = 32;
/** Everyone in a room of players is told of something at once. */
const MOST_TOLD_AT_ONCE = 128;

/** The time that a sweep gives to each viewer, by how many there are. */
export type Pace = (viewers: number) => number;

export const PACES: Record<Member['role'], Pace> = {
  player: () => 0,
  // A crowd is swept in 160 ms, or as soon as leaves the core time for guesses.
  spectator: (viewers) => Math.min(0.4, Math.max(0.03, 160 / viewers)),
};

/** Keeps members up to date in sweeps. All that happens during one is merged into the next. */
export class Feed {
  readonly members = new Set<Member>();
  private news?: Packet;
  private behind = false;
  private running = false;

  constructor(
    private readonly latest: () => UpdateCache,
    private readonly pace: Pace,
  ) {}

  notify(): void {
    this.behind = true;
    if (!this.running && this.members.size > 0) void this.run();
  }

  /** Sends what is not stored. A crowd gets it in the same write as its next update. */
  broadcast(packet: Packet): void {
    if (this.members.size <= MOST_TOLD_AT_ONCE && !this.news)
      return this.members.forEach((member) => member.send(packet));
    this.news = this.news?.followedBy(packet) ?? packet;
    this.notify();
  }

  private async run(): Promise<void> {
    this.running = true;
    // Acknowledgements go first.
    await yieldToOthers();
    while (this.behind) {
      const { news } = this;
      [this.behind, this.news] = [false, undefined];
      await this.sweep(performance.now(), news);
    }
    this.running = false;
  }

  /** A crowd is written to in even parts, with time between them for other rooms and Redis. */
  private async sweep(began: number, news?: Packet): Promise<void> {
    const msEach = this.pace(this.members.size);
    // They are counted first, so that a stream of arrivals cannot draw the sweep out.
    const [count, waiting] = [this.members.size, this.members.values()];
    for (let served = 0; served < count; served += VIEWERS_AT_A_TIME) {
      if (served > 0) await pauseUntil(began + served * msEach);
      this.serve(waiting, Math.min(VIEWERS_AT_A_TIME, count - served), news);
    }
    this.latest().dropUpdates();
  }

  private serve(waiting: Iterator<Member, undefined>, count: number, news?: Packet): void {
    for (let served = 0; served < count; served++) {
      const member = waiting.next().value;
      if (member) this.latest().sendTo(member, news);
    }
  }
}

function pauseUntil(time: number): Promise<void> {
  const ms = time - performance.now();
  if (ms >= 1) return sleep(ms);
  return yieldToOthers();
}
