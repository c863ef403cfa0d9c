/** Why an entry is not a word, if it is not. */
export function whySkipped(text: string): string | undefined {
  if (/[^a-z]/i.test(text)) return 'not just the letters a-z';
  if (text.length < 3) return 'fewer than 3 letters';
  return undefined;
}
