import { UnusableList } from './unusable-list.ts';

/** A piece of a file, with the number of the line it is on. */
export interface Entry {
  readonly line: number;
  readonly text: string;
}

export const GUESSES_ONLY = '# guesses only';

const LINE = /([^\r\n]*)(?:\r\n|\r|\n|$)/g;
const CELL = /((?: *"[^"]*")?[^,;\t]*)(?:[,;\t]|$)/g;
const QUOTED = /^["'“‘]{1,3}([^"'“”‘’]*)["'”’]{1,3}$/;
/** Code fences, Excel's `sep=` hint and comment lines: any of them may stand before an array. */
const PREAMBLE = /^[ \t]*(?:```|"?sep=|\/\/|#(?!.*guesses)).*/gim;
const COMMENT = /(?:^|[\s,;"'])#.*/s;
const GUESSES_ONLY_LINE = /^[\s"']*#+\s*guesses[\s-]+only[\s"',;:]*$/i;
const ARRAY = /^(\s*)\[(.*)\]\s*$/s;
const NESTED_DATA = /^\s*(?:\{|\[\s*[[{])/;

/** Every would-be word of a list, in order, and GUESSES_ONLY where that line stands. */
export function* entriesOf(text: string): Generator<Entry, void> {
  for (const row of rowsOf(text.replace(PREAMBLE, ''))) {
    for (const cell of cellsOf(row.text)) yield { line: row.line, text: cell };
  }
}

export function isArray(text: string): boolean {
  return ARRAY.test(text.replace(PREAMBLE, ''));
}

/** An array's items count as rows, so that a comment in one does not swallow those after it. */
function* rowsOf(text: string): Generator<Entry, void> {
  if (NESTED_DATA.test(text)) {
    throw new UnusableList('is not a flat list: save one word a line, or a JSON array of words');
  }
  if (!ARRAY.test(text)) return yield* linesOf(text);
  for (const { line, text: items } of linesOf(text.replace(ARRAY, '$1$2'))) {
    for (const [, item = ''] of items.matchAll(CELL)) yield { line, text: item };
  }
}

function* linesOf(text: string): Generator<Entry, void> {
  let line = 0;
  for (const [, content = ''] of text.matchAll(LINE)) yield { line: ++line, text: content };
}

function* cellsOf(row: string): Generator<string, void> {
  if (GUESSES_ONLY_LINE.test(row)) yield GUESSES_ONLY;
  for (const [, cell = ''] of row.replace(COMMENT, '').matchAll(CELL)) {
    const text = cell.trim().replace(QUOTED, '$1').trim();
    if (text !== '') yield text;
  }
}
