/** Keeps what has been worked out from an immutable value, for as long as that value is in use. */
export class Memo<Source extends object, Result> {
  private readonly known = new WeakMap<Source, { key: string; result: Result }>();

  /** Only the result for the latest `key` is kept. */
  of(source: Source, key: string, work: (source: Source) => Result): Result {
    const known = this.known.get(source);
    if (known?.key === key) return known.result;
    const result = work(source);
    this.known.set(source, { key, result });
    return result;
  }
}
