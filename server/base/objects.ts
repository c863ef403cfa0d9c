// These are for the path of a guess. There the plain way would take more memory, or would make a
// new hidden class every time, which only a full collection frees.

/** `{ ...base, ...more }`, where `more` adds a field. */
export function extended<Base extends object, More extends object>(
  base: Base,
  more: More,
): Omit<Base, keyof More> & More {
  return Object.assign({}, base, more);
}

/** `{}`, where the keys are ids. */
export function byId<Value>(): Record<string, Value> {
  return Object.create(null) as Record<string, Value>;
}

/** `[...list, item]`, without the room to grow that would make a kept list three times the size. */
export function appended<Item>(list: readonly Item[], item: Item): Item[] {
  return list.toSpliced(list.length, 0, item);
}
