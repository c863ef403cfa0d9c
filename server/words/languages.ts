import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { LRUCache } from 'lru-cache';
import { refuse } from '../../shared/errors.ts';
import type { LanguageInfo } from '../../shared/languages.ts';
import { packagePath } from '../base/package-root.ts';
import { StartupError } from '../base/startup-error.ts';
import { readLanguageInfo, readLanguagePool } from './language-folder.ts';
import { Lexicon } from './lexicon.ts';
import { Texts } from './texts.ts';
import type { WordPool } from './word-pool.ts';

const BUNDLED_LANGUAGES = packagePath('languages');
export const SHIPPED = ['en', 'es', 'fr', 'pt', 'de', 'ko'];
const UNUSED_MS = 30 * 60_000;

export interface LanguageOptions {
  /** A folder of the host's own languages. One with a bundled language's code takes its place. */
  folder?: string;
  orderSecret?: string;
}

/** The languages that a server offers. A language's words are in memory only while it is played. */
export class Languages {
  readonly texts: Texts;
  private readonly found = new Map<string, { folder: string; info: LanguageInfo }>();
  private readonly english: Lexicon;
  private readonly lexicons = new LRUCache<string, Lexicon>({
    max: 32,
    ttl: UNUSED_MS,
    ttlAutopurge: true,
    updateAgeOnGet: true,
    memoMethod: (code): Lexicon => this.load(code),
  });

  /** Throws a StartupError if a host's language cannot be used. */
  constructor(
    english: WordPool,
    private readonly options: LanguageOptions = {},
  ) {
    for (const folder of languageFolders(options.folder)) {
      const info = readLanguageInfo(folder);
      this.found.set(info.code, { folder, info });
    }
    this.texts = textsWith(options.folder);
    this.english = new Lexicon('en', this.info('en').alphabet, english);
    for (const [code, { folder }] of this.found)
      if (!isShipped(code, folder) && code !== 'en') this.load(code);
  }

  /** English first. */
  get all(): LanguageInfo[] {
    const others = [...this.found.values()].filter(({ info }) => info.code !== 'en');
    return [this.info('en'), ...others.map(({ info }) => info)];
  }

  info(code: string): LanguageInfo {
    return this.require(code).info;
  }

  folderOf(code: string): string {
    return this.require(code).folder;
  }

  lexicon(code: string): Lexicon {
    if (code === 'en') return this.english;
    return this.lexicons.memo(code);
  }

  require(code: string): { folder: string; info: LanguageInfo } {
    const reason = 'not on this server';
    return this.found.get(code) ?? refuse('bad_request', { field: 'language', reason });
  }

  private load(code: string): Lexicon {
    const { folder, info } = this.require(code);
    const pool = readLanguagePool(folder, info.alphabet, this.options.orderSecret);
    return new Lexicon(code, info.alphabet, pool);
  }
}

/** The bundled languages' folders, then the host's. */
export function languageFolders(hostsFolder?: string): string[] {
  return [BUNDLED_LANGUAGES, hostsFolder].flatMap(foldersIn);
}

let bundledTexts: Texts | undefined;

/** The bundled text, which a process compiles once, with the host's over it. */
export function textsWith(hostsFolder?: string): Texts {
  bundledTexts ??= new Texts(foldersIn(BUNDLED_LANGUAGES));
  return new Texts(foldersIn(hostsFolder), bundledTexts);
}

function isShipped(code: string, folder: string): boolean {
  return SHIPPED.includes(code) && folder === join(BUNDLED_LANGUAGES, code);
}

export function foldersIn(parent: string | undefined): string[] {
  if (parent === undefined) return [];
  if (!existsSync(parent)) throw new StartupError(`LANGUAGES_DIR ${parent} does not exist.`);
  const entries = readdirSync(parent, { withFileTypes: true });
  const folders = entries.filter((entry) => !entry.isFile() && !entry.name.startsWith('.'));
  return folders.map(({ name }) => join(parent, name));
}
