import type { Language } from '../shared/errors.ts';
import { misuse, type Flags } from './arguments.ts';

/** The language of `--lang`, or else of the locale. */
export function languageOf({ lang }: Flags): Language {
  if (lang === 'en' || lang === 'ko') return lang;
  if (lang !== undefined) misuse(`--lang must be en or ko, not '${lang}'`);
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  if (/^ko(?![a-z])/i.test(LC_ALL || LC_MESSAGES || LANG || '')) return 'ko';
  return 'en';
}
