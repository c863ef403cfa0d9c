import { performance } from 'node:perf_hooks';
import { setImmediate as yieldToOthers } from 'node:timers/promises';
import type { Empty } from '../../shared/empty.ts';
import { Refusal } from '../../shared/errors.ts';
import type { MergedReaction, Reaction } from '../../shared/room-views.ts';
import { type Counted, countPicks, type WinnerPick } from '../rooms/picks.ts';
import type { Room } from '../rooms/room.ts';
import { countWatchers } from '../rooms/seats/presence.ts';
import type { Edit } from '../store/document.ts';

/** Each batch is written to every spectator, so a larger crowd gets fewer of them. */
const GAP_MS = { least: 200, most: 1_000, perWatcher: 0.2 };
const ANSWERS_AT_A_TIME = 32;

interface Venue {
  readonly state: Room;
  update(edit: Edit<Room>): Promise<Room>;
  tell(note: { reactions: MergedReaction[] }): Promise<void>;
}

interface Asked {
  readonly pick: WinnerPick;
  resolve(reply: Empty): void;
  reject(reason: unknown): void;
}

/** Hands on the first item at once, and then all that gathered during each gap. */
class Batches<Item> {
  private waiting: Item[] = [];
  private sentAt = -Infinity;

  constructor(
    private readonly gapMs: () => number,
    private readonly send: (items: Item[]) => Promise<void>,
  ) {}

  add(item: Item): void {
    if (this.waiting.push(item) > 1) return;
    setTimeout(() => this.handOn(), Math.max(0, this.sentAt + this.gapMs() - performance.now()));
  }

  private handOn(): void {
    this.sentAt = performance.now();
    this.send(this.waiting.splice(0)).catch(() => undefined);
  }
}

/** What a room's spectators do, merged so that a crowd costs little more than one of them. */
export class Audience {
  private readonly picks: Batches<Asked>;
  private readonly reactions: Batches<Reaction>;

  constructor(private readonly venue: Venue) {
    const gapMs = (): number => gapFor(countWatchers(venue.state));
    this.picks = new Batches(gapMs, (picks) => this.answer(picks));
    this.reactions = new Batches(gapMs, (all) => venue.tell({ reactions: merged(all) }));
  }

  /** Resolves once the pick is stored. */
  pick(pick: WinnerPick): Promise<Empty> {
    return new Promise((resolve, reject) => this.picks.add({ pick, resolve, reject }));
  }

  /** Nobody waits for it, and one that is lost with the store is not missed. */
  react(reaction: Reaction): void {
    this.reactions.add(reaction);
  }

  /** A batch is answered in parts, with guesses between them. */
  private async answer(batch: Asked[]): Promise<void> {
    const failures = await this.commit(batch).catch((error: unknown) => batch.map(() => error));
    for (const [place, { resolve, reject }] of batch.entries()) {
      if (place % ANSWERS_AT_A_TIME === 0) await yieldToOthers();
      if (failures[place]) reject(failures[place]);
      if (!failures[place]) resolve({});
    }
  }

  private async commit(batch: Asked[]): Promise<unknown[]> {
    let refusals: Counted['refusals'] = [];
    await this.venue.update((room) => {
      const counted = countPicks(
        room,
        batch.map(({ pick }) => pick),
      );
      refusals = counted.refusals;
      return counted.room;
    });
    return refusals.map((error) => error && new Refusal(error));
  }
}

function gapFor(watchers: number): number {
  return Math.min(GAP_MS.most, Math.max(GAP_MS.least, watchers * GAP_MS.perWatcher));
}

function merged(reactions: Reaction[]): MergedReaction[] {
  const kinds = new Map<string, MergedReaction>();
  for (const { emoji, to } of reactions) {
    const key = `${emoji}${to}`;
    kinds.set(key, { emoji, to, count: (kinds.get(key)?.count ?? 0) + 1 });
  }
  return [...kinds.values()];
}
