import { refuse } from '../../shared/errors.ts';

/** Only A to Z are lowered: `toLowerCase` alone would turn the Kelvin sign into a `k`. */
export function normalise(text: string): string {
  return text.trim().replace(/[A-Z]+/g, (capitals) => capitals.toLowerCase());
}

export function requireLetters(text: string, count: number): void {
  if ([...text].length !== count) refuse('wrong_length', { count });
  if (!/^[a-z]+$/.test(text)) refuse('not_letters');
}
