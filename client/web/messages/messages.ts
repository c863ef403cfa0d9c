import { language } from '../state/preferences.ts';
import { ENGLISH, type Messages } from './english.ts';
import { KOREAN } from './korean.ts';

const TABLES = { en: ENGLISH, ko: KOREAN };

/** Every text of the page, in the chosen language. */
export function t(): Messages {
  return TABLES[language.value];
}
