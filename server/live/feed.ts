import { performance } from 'node:perf_hooks';
import { setImmediate as yieldToOthers, setTimeout as sleep } from 'node:timers/promises';
import type { Packet } from './packets.ts';
import type { Member, UpdateCache } from './update-cache.ts';

/** Guesses gather during a part, and are then cheaper for sharing a sync and the CPU's caches. */
const PART_MS = 5;
/** The turns of the event loop that take a guess from its socket to its rivals'. */
const TURNS_OF_A_GUESS = 9;
/** Everyone in a room of players is told of something at once. */
const MOST_TOLD_AT_ONCE = 128;
/** Spectators are swept in `ms`, as far as the time that each may be given allows. */
const CROWD = { ms: 160, leastMsEach: 0.035, mostMsEach: 0.4 };

export type Feeds = Record<Member['role'], Feed>;

/** Players are served as soon as can be. A crowd is paced, and leaves the core time for them. */
export function feedsOf(latest: () => UpdateCache): Feeds {
  return { player: new Feed(latest, noTime), spectator: new Feed(latest, msPerSpectator) };
}

function noTime(): number {
  return 0;
}

function msPerSpectator(spectators: number): number {
  return Math.min(CROWD.mostMsEach, Math.max(CROWD.leastMsEach, CROWD.ms / spectators));
}

/** Keeps members up to date in sweeps. All that happens during one is merged into the next. */
class Feed {
  readonly members = new Set<Member>();
  private news?: Packet;
  private behind = false;
  private running = false;

  constructor(
    private readonly latest: () => UpdateCache,
    private readonly msPerViewer: (viewers: number) => number,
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

  /** A crowd is written to in parts, with time between them for other rooms and Redis. */
  private async sweep(began: number, news?: Packet): Promise<void> {
    // They are counted first, so that a stream of arrivals cannot draw the sweep out.
    const [count, waiting] = [this.members.size, this.members.values()];
    const msEach = this.msPerViewer(count);
    let served = this.serve(waiting, count, news);
    while (served < count) {
      await restUntil(began + served * msEach);
      served += this.serve(waiting, count - served, news);
    }
    this.latest().dropUpdates();
    if (count * msEach >= 1) await restUntil(began + count * msEach);
  }

  /** How many it had time for. */
  private serve(waiting: Iterator<Member, undefined>, most: number, news?: Packet): number {
    const until = performance.now() + PART_MS;
    let served = 0;
    for (; served < most && performance.now() < until; served++) {
      const member = waiting.next().value;
      if (member) this.latest().sendTo(member, news);
    }
    return served;
  }
}

async function restUntil(time: number): Promise<void> {
  for (let turn = 0; turn < TURNS_OF_A_GUESS; turn++) await yieldToOthers();
  const ms = time - performance.now();
  if (ms >= 1) await sleep(ms);
}
