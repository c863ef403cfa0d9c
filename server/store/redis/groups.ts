import { setImmediate as yieldToOthers } from 'node:timers/promises';

/** More would keep Redis from its other clients for milliseconds. */
const MOST_IN_A_GROUP = 64;

interface Group<Item, Result> {
  readonly items: Item[];
  readonly results: Promise<Result[]>;
}

/** Sends what is asked during one turn of the event loop as one command, which costs less. */
export class Groups<Item, Result> {
  private open?: Group<Item, Result>;

  /** `send` resolves to a result for each item, in their order. */
  constructor(private readonly send: (items: Item[]) => Promise<Result[]>) {}

  add(item: Item): Promise<Result | undefined> {
    const { items, results } = (this.open ??= this.begin());
    const place = items.push(item) - 1;
    if (items.length === MOST_IN_A_GROUP) this.open = undefined;
    return results.then((all) => all[place]);
  }

  private begin(): Group<Item, Result> {
    const items: Item[] = [];
    const results = yieldToOthers().then(() => {
      if (this.open?.items === items) this.open = undefined;
      return this.send(items);
    });
    return { items, results };
  }
}
