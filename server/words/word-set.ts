import type { Word, Words } from './word-pool.ts';

/** It sorts before any letter. */
const PADDING = '\0';

/** Sorted words in one string, padded to one width. A Set takes about six times the memory. */
export class WordSet implements Words {
  readonly size: number;
  private readonly width: number;
  private readonly cells: string;

  constructor(words: readonly Word[]) {
    const sorted = words.toSorted().filter((word, at, all) => word !== all[at - 1]);
    this.size = sorted.length;
    this.width = sorted.reduce((widest, { length }) => Math.max(widest, length), 0);
    this.cells = sorted.map((word) => word.padEnd(this.width, PADDING)).join('');
  }

  has(word: Word): boolean {
    if (word.length > this.width || word.includes(PADDING)) return false;
    const cell = word.padEnd(this.width, PADDING);
    let [from, to] = [0, this.size];
    while (from < to) {
      const middle = (from + to) >> 1;
      const order = this.compare(cell, middle);
      if (order === 0) return true;
      if (order < 0) to = middle;
      if (order > 0) from = middle + 1;
    }
    return false;
  }

  *[Symbol.iterator](): Iterator<Word> {
    for (let at = 0; at < this.cells.length; at += this.width)
      yield this.cells.slice(at, at + this.width).replaceAll(PADDING, '');
  }

  private compare(cell: string, index: number): number {
    for (let at = 0; at < this.width; at++) {
      const order = cell.charCodeAt(at) - this.cells.charCodeAt(index * this.width + at);
      if (order !== 0) return order;
    }
    return 0;
  }
}
