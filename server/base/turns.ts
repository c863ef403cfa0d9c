const REST_MS = { least: 2, most: 10 };

/** Lets the work in hand end, and then waits as long as it took, so that others get half the time. */
export function afterRest(next: () => void): void {
  const began = performance.now();
  setImmediate(() => {
    const took = performance.now() - began;
    setTimeout(next, Math.min(REST_MS.most, Math.max(REST_MS.least, took)));
  });
}

type Later = (turn: () => void) => unknown;

/** Hands on a few items at each turn of the event loop, in the order in which they were queued. */
export class Trickle<Item> {
  private readonly waiting: Item[] = [];

  constructor(
    private readonly atATime: number,
    private readonly take: (item: Item) => void,
    private readonly later: Later = setImmediate,
  ) {}

  queue(item: Item): void {
    if (this.waiting.push(item) === 1) this.later(() => this.turn());
  }

  private turn(): void {
    const taken = this.waiting.splice(0, this.atATime);
    if (this.waiting.length > 0) this.later(() => this.turn());
    for (const item of taken) this.take(item);
  }
}

/** A trickle of pieces of work. */
export class Turns extends Trickle<() => void> {
  constructor(atATime: number, later: Later) {
    super(atATime, (work) => work(), later);
  }

  /** Resolves when it is the caller's turn. */
  wait(): Promise<void> {
    return new Promise((resolve) => this.queue(resolve));
  }
}
