import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import * as z from 'zod';
import { isSpelt, lengthOf, tilesOf, toTiles, type Alphabet } from '../../shared/alphabet.ts';
import { DAILY_LENGTH } from '../../shared/game-views.ts';
import type { LanguageInfo } from '../../shared/languages.ts';
import { MIN_LIST_TILES } from '../../shared/word-lists.ts';
import { StartupError } from '../base/startup-error.ts';
import { excerpt } from './import/reasons.ts';
import { secretOrderOf } from './keyed-order.ts';
import { printable } from './printable.ts';
import { strayLetterIn } from './stray-letter.ts';
import type { Word, WordPool } from './word-pool.ts';
import { WordSet } from './word-set.ts';

// A language is a folder of data: language.json, words.txt and, if it has them, guesses.txt,
// replaced.txt and text.json, which text-file.ts reads.

const MAX_LETTERS = 64;
const ONE_CHARACTER = 'each key must be one character: two letters cannot become one tile';

const rows = z.array(z.string().min(1)).min(1).max(5);
const languageSchema = z
  .object({
    code: z
      .string()
      .regex(/^[a-z]{2,3}(-[a-z]{2,8})?$/, 'the folder must be named like pl or pt-pt'),
    name: z.string().min(1).max(40),
    alphabet: z.object({
      letters: z
        .string()
        .min(2)
        .max(MAX_LETTERS)
        .regex(/^[\p{Ll}\p{Lo}\p{Lm}\p{M}]+$/u, 'must be lower-case letters'),
      folds: z.record(z.string(), z.string()).refine(hasSingleKeys, ONE_CHARACTER).optional(),
      foldsAccents: z.boolean().optional(),
    }),
    keyboards: z.record(z.string(), rows),
    physicalKeys: z.record(z.string(), z.string()).optional(),
    syllables: z.literal('hangul').optional(),
    examples: z.array(z.string().min(1).max(20)).length(5).optional(),
    dictionary: z
      .string()
      .max(300)
      .regex(/^https:\/\/.+\{word\}/, 'must be an https address with {word}')
      .optional(),
  })
  .refine(hasWholeKeyboards, { path: ['keyboards'], error: 'each must hold every letter once' });

function hasSingleKeys(folds: object): boolean {
  return Object.keys(folds).every((key) => lengthOf(key) === 1);
}

function hasWholeKeyboards({ alphabet, keyboards }: LanguageInfo): boolean {
  const sorted = (text: string): string => tilesOf(text).sort().join('');
  const layouts = Object.values(keyboards).map((layout) => sorted(layout.join('')));
  return layouts.length > 0 && layouts.every((keys) => keys === sorted(alphabet.letters));
}

/** Throws a StartupError that names the file and the cause. */
export function readLanguageInfo(folder: string): LanguageInfo {
  const file = join(folder, 'language.json');
  const result = languageSchema.safeParse({ ...readJson(file), code: basename(folder) });
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw new StartupError(`${file}: ${issue?.path.join('.')}: ${issue?.message}.`);
}

export function readJson(file: string): object {
  try {
    return JSON.parse(readUtf8(file)) as object;
  } catch (error) {
    throw new StartupError(printable(`${file} cannot be read: ${(error as Error).message}.`));
  }
}

function readUtf8(file: string): string {
  return new TextDecoder().decode(readFileSync(file));
}

export function readLines(file: string): string[] {
  return readUtf8(file)
    .split(/\r\n?|\n/)
    .map((line) => line.replace(/#.*/, '').trim());
}

/** The lines of replaced.txt, as written: a word that was taken out, and the one in its place. */
export function readReplacedWords(folder: string): [string, string][] {
  const file = join(folder, 'replaced.txt');
  if (!existsSync(file)) return [];
  return readLines(file).flatMap((line, index): [string, string][] => {
    const [original, word, ...more] = line.split(/\s+/);
    if (!original) return [];
    if (word && more.length === 0) return [[original, word]];
    throw new StartupError(`${file}, line ${index + 1}: write the old word, and then the new one.`);
  });
}

export function readReplacements(folder: string, alphabet: Alphabet): Map<Word, Word> {
  const tiles = (word: string): Word => toTiles(alphabet, word);
  return new Map(readReplacedWords(folder).map(([old, word]) => [tiles(old), tiles(word)]));
}

export function readLanguagePool(folder: string, alphabet: Alphabet, secret?: string): WordPool {
  const written = readDrawable(join(folder, 'words.txt'), alphabet);
  const drawable = [...written.keys()];
  const answers = drawable.filter((word) => lengthOf(word) === DAILY_LENGTH);
  const otherGuesses = (length: number): Word[] => readGuesses(folder, alphabet, length);
  const replacements = readReplacements(folder, alphabet);
  return {
    ...{ answers, everyday: answers, drawable, otherGuesses, replacements },
    secretOrder: secretOrderOf(answers, replacements, secret),
    guesses: new WordSet([...answers, ...otherGuesses(DAILY_LENGTH)]),
    spellings: new Map([...written].filter(([word, spelling]) => word !== spelling)),
    define: () => undefined,
  };
}

/** Each word's spelling, by its tiles. Skipping a bad line would shift every later day's word. */
function readDrawable(file: string, alphabet: Alphabet): Map<Word, string> {
  if (!existsSync(file)) throw new StartupError(`${file} does not exist.`);
  const lines = readLines(file);
  const words = lines.map((line): [Word, string] => [toTiles(alphabet, line), line.normalize()]);
  const bad = words.findIndex(([word]) => !isSpelt(alphabet, word));
  if (bad === -1) return new Map(words.filter(([word]) => lengthOf(word) >= MIN_LIST_TILES));
  const advice = 'Save one word a line, as UTF-8, in the letters of language.json';
  const line = lines[bad] ?? '';
  const fault = `${excerpt(line)} (${strayLetterIn(line, alphabet)})`;
  throw new StartupError(printable(`${file}, line ${bad + 1}: ${fault}. ${advice}.`));
}

/** Lines that are already tiles are picked out in one pass, as there can be hundreds of thousands. */
export function readGuesses(folder: string, alphabet: Alphabet, length: number): Word[] {
  const file = join(folder, 'guesses.txt');
  if (!existsSync(file)) return [];
  const [text, { letters }] = [readUtf8(file), alphabet];
  const spelt = text.match(new RegExp(`^[${letters}]{${length}}$`, 'gmu')) ?? [];
  const written = text.match(new RegExp(`^[${letters}]*[^${letters}\\r\\n].*`, 'gmu')) ?? [];
  const folded = written.map((line) => toTiles(alphabet, line));
  return [...spelt, ...folded.filter((word) => lengthOf(word) === length)];
}
