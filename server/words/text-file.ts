import { existsSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ENGLISH_SOURCE, type Source, type SourceGroup } from '../../shared/english.ts';
import { StartupError } from '../base/startup-error.ts';
import { readJson } from './language-folder.ts';
import { placeholdersOf } from './placeholders.ts';
import { printable } from './printable.ts';

const MAX_FILE_BYTES = 500_000;

/** A language's `text.json`, if it has one. Throws a StartupError with the file and the cause. */
export function readTextFile(folder: string): SourceGroup | undefined {
  const [file, code] = [join(folder, 'text.json'), basename(folder)];
  if (!existsSync(file)) return refuseOldFolder(join(folder, 'text'));
  if (!isLanguageTag(code)) fail(file, `${code} is not a language tag, such as pl or pt-pt`);
  if (statSync(file).size > MAX_FILE_BYTES) fail(file, `larger than ${MAX_FILE_BYTES / 1000} kB`);
  const text = readJson(file);
  if (!isGroup(text)) fail(file, 'must hold one JSON object');
  const [fault] = faultsIn(text, ENGLISH_SOURCE, '');
  if (fault) fail(file, fault);
  return text as SourceGroup;
}

/** The keys that one text has and another lacks. A group stands for all that is in it. */
export function keysBeyond(text: SourceGroup, other: SourceGroup, path = ''): string[] {
  return Object.entries(text).flatMap(([key, part]) => {
    const counterpart = other[key];
    if (counterpart === undefined) return path + key;
    if (isGroup(part) && isGroup(counterpart))
      return keysBeyond(part, counterpart, `${path}${key}.`);
    return [];
  });
}

/** To ignore it would quietly turn a host's menus English. */
function refuseOldFolder(folder: string): undefined {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return undefined;
  fail(
    folder,
    `a language's text is now one file, text.json. Move the translations there, or delete this folder: see 2.0.0 in CHANGELOG.md`,
  );
}

function isLanguageTag(code: string): boolean {
  try {
    return Intl.getCanonicalLocales(code).length > 0;
  } catch {
    return false;
  }
}

/** A key that English lacks is ignored, so that a host's file outlives the removal of a text. */
function faultsIn(group: Record<string, unknown>, english: SourceGroup, path: string): string[] {
  return Object.entries(english).flatMap(([key, original]) => {
    const given = group[key];
    if (given === undefined) return [];
    if (isGroup(given) && isGroup(original)) return faultsIn(given, original, `${path}${key}.`);
    return [faultOf(given, original)].filter(Boolean).map((fault) => `${path}${key}: ${fault}`);
  });
}

/** Why something cannot stand for an English message, if it cannot. */
function faultOf(given: unknown, english: Source): string | undefined {
  if (typeof english !== 'string') return 'must be a group in braces';
  if (typeof given !== 'string') return 'must be text in quotes';
  try {
    return strangePlaceholder(given, english);
  } catch (error) {
    return `not a usable ICU message (${(error as Error).message})`;
  }
}

function strangePlaceholder(given: string, english: string): string | undefined {
  for (const { name, type } of placeholdersOf(given)) {
    const original = placeholdersOf(english).find((it) => it.name === name);
    if (!original) return `the English has no placeholder {${name}}`;
    if (type === 'number' && original.type !== type) return `{${name}} is not a number`;
  }
}

function isGroup(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function fail(file: string, cause: string): never {
  throw new StartupError(printable(`${file}: ${cause}.`));
}
