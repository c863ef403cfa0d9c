import { createHmac } from 'node:crypto';
import type { Word } from './word-pool.ts';

/** A shuffle that is the same wherever the key is, and cannot be predicted without it. */
export function inKeyedOrder(words: readonly Word[], key: string): Word[] {
  return words
    .map((word) => ({ word, rank: createHmac('sha256', key).update(word).digest() }))
    .sort((a, b) => a.rank.compare(b.rank))
    .map(({ word }) => word);
}
