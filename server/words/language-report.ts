import { statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { lengthOf, toTiles } from '../../shared/alphabet.ts';
import { ENGLISH_SOURCE } from '../../shared/english.ts';
import { DAILY_LENGTH } from '../../shared/game-views.ts';
import type { LanguageInfo } from '../../shared/languages.ts';
import { MIN_LIST_TILES } from '../../shared/word-lists.ts';
import { StartupError } from '../base/startup-error.ts';
import { games, indent, section } from './import/report.ts';
import { Findings } from './import/word-file.ts';
import { readGuesses, readLanguageInfo, readLines } from './language-folder.ts';
import { foldersIn, SHIPPED } from './languages.ts';
import { printable } from './printable.ts';
import { strayLetterIn } from './stray-letter.ts';
import { keysBeyond, readTextFile } from './text-file.ts';

const KEYS_NAMED = 10;

interface LanguageReport {
  readonly title: string;
  readonly games: string[];
  readonly misspelt: Findings;
}

/** A line for the start-up log on each of the host's own languages. It quotes no word. */
export function summarizeLanguages(hostsFolder?: string): string[] {
  const folders = foldersIn(hostsFolder);
  if (hostsFolder && folders.length === 0)
    return [`LANGUAGES_DIR ${hostsFolder} holds no language. Each needs a folder inside it.`];
  return folders.flatMap((folder) => [summaryOf(folder), ...notesOnText(folder)]);
}

function summaryOf(folder: string): string {
  if (basename(folder) === 'en') return `English text from ${folder}.`;
  const report = reportOn(join(folder, 'words.txt'), folder);
  return `${report.title}: ${report.games.join('; ')}.`;
}

/** A misspelt key does not stop the server, so it would otherwise go unnoticed. */
function notesOnText(folder: string): string[] {
  const text = readTextFile(folder);
  if (!text) return [];
  const note = (what: string, keys: string[]): string[] =>
    noteOnKeys(`${join(folder, 'text.json')} ${what}`, keys);
  const unknown = note(
    'has keys that are ignored, as the English has none such',
    keysBeyond(text, ENGLISH_SOURCE),
  );
  if (SHIPPED.includes(basename(folder))) return unknown;
  return [...unknown, ...note('leaves these in English', keysBeyond(ENGLISH_SOURCE, text))];
}

function noteOnKeys(what: string, keys: string[]): string[] {
  if (keys.length === 0) return [];
  const line = `${what}: ${keys.slice(0, KEYS_NAMED).join(', ')}`;
  if (keys.length <= KEYS_NAMED) return [printable(`${line}.`)];
  return [printable(`${line}, and ${keys.length - KEYS_NAMED} more.`)];
}

/** What a server would make of the file as the words of the language in this folder. */
export function describeList(file: string, folder: string): { text: string; isUsable: boolean } {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile())
    throw new StartupError(printable(`The word list ${file} is not a file.`));
  const { title, games: counts, misspelt } = reportOn(file, folder);
  const faults = section('Misspelt (in words.txt, any stops the server)', misspelt);
  const text = [title, ...counts.map(indent), ...faults, ...notesOnText(folder)].join('\n');
  return { text, isUsable: misspelt.total === 0 };
}

function reportOn(file: string, folder: string): LanguageReport {
  const language = readLanguageInfo(folder);
  const { words, misspelt } = readList(file, language);
  const answers = words.filter((word) => lengthOf(word) === DAILY_LENGTH);
  const guesses = new Set([...answers, ...readGuesses(folder, language.alphabet, DAILY_LENGTH)]);
  const counts = { answers: answers.length, guesses: guesses.size, drawable: words.length };
  const title = printable(`Words in ${language.name} (${language.code}) from ${file}`);
  return { title, games: games({ counts }), misspelt };
}

function readList(
  file: string,
  { alphabet }: LanguageInfo,
): { words: string[]; misspelt: Findings } {
  const [words, misspelt] = [new Set<string>(), new Findings()];
  for (const [index, text] of readLines(file).entries()) {
    const reason = strayLetterIn(text, alphabet);
    if (reason) misspelt.add({ line: index + 1, text, reason });
    if (!reason) words.add(toTiles(alphabet, text));
  }
  return { words: [...words].filter((word) => lengthOf(word) >= MIN_LIST_TILES), misspelt };
}
