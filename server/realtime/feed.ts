import { setImmediate as yieldToOthers } from 'node:timers/promises';
import type { WireError } from '../../shared/errors.ts';
import type { Viewer } from '../rooms/perspective.ts';
import type { Edition, Seen } from './edition.ts';
import type { Pace } from './pace.ts';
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
      await this.writeToAll();
      await this.rest();
    }
    this.running = false;
  }

  /** A crowd is written to in parts, so that it holds up no other room. Each gets the latest. */
  private async writeToAll(): Promise<void> {
    let written = 0;
    for (const member of this.members) {
      this.latest().sendTo(member);
      if (++written % VIEWERS_AT_A_TIME === 0) await yieldToOthers();
    }
  }

  private async rest(): Promise<void> {
    const ms = this.pace.restMsFor(this.members.size);
    if (ms >= 1) await new Promise((resolve) => setTimeout(resolve, ms));
  }
}
