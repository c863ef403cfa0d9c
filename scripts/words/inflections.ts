import type { Word } from '../../server/words/word-pool.ts';

/** An ending, and what takes its place in the stem. */
export type Inflection = readonly [ending: RegExp, replacement: string];

export const PLURAL: readonly Inflection[] = [
  [/(?<!s)s$/, ''],
  [/(?<=[sxzo]|[cs]h)es$/, ''],
  [/ies$/, 'y'],
  [/ves$/, 'f'],
  [/ves$/, 'fe'],
];
export const PAST: readonly Inflection[] = [
  [/ed$/, 'e'],
  [/(?<!e)ed$/, ''],
  [/ied$/, 'y'],
  [/(.)\1ed$/, '$1'],
];
export const PARTICIPLE: readonly Inflection[] = [
  [/ing$/, 'e'],
  [/ing$/, ''],
  [/ying$/, 'ie'],
  [/(.)\1ing$/, '$1'],
];

/** What the word would be a form of. Only a dictionary can tell which of these are words. */
export function possibleStems(word: Word, inflections: readonly Inflection[]): Word[] {
  return inflections
    .filter(([ending]) => ending.test(word))
    .map(([ending, replacement]) => word.replace(ending, replacement));
}
