const UNPRINTABLE = /[\p{C}\p{Zl}\p{Zp}]/gu;

/** Spells out the characters that a terminal would obey or hide, such as escape codes. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`);
}
