import type { Entry } from './entries.ts';

const EXAMPLES_KEPT = 10;

export interface Finding extends Entry {
  readonly reason?: string;
}

/** Counts the entries of one kind and keeps the first few, however long the file is. */
export class Findings {
  total = 0;
  readonly first: Finding[] = [];

  add(finding: Finding): void {
    this.total += 1;
    if (this.first.length < EXAMPLES_KEPT) this.first.push(finding);
  }
}
