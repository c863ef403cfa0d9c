import { entriesOf, GUESSES_ONLY, isArray, type Entry } from './entries.ts';
import { UnusableList } from './unusable-list.ts';
import { whySkipped } from './why-skipped.ts';

const HEADING = /^(?:word|answer)s?:?$/i;
/** A first line with more entries than this is a run of words, even if `answer` is among them. */
const WIDEST_TABLE = 6;

/** The first entry below any title, if it is a column's heading. A table of several columns is refused. */
export function headingOf(text: string): Entry | undefined {
  if (isArray(text)) return undefined;
  const opening = openingEntries(text);
  const firstRow = opening.filter(({ line }) => line === opening[0]?.line);
  const heading = firstRow.find((entry) => HEADING.test(entry.text));
  if (!heading || firstRow.length === 1) return heading;
  if (firstRow.length === opening.length) return undefined;
  throw new UnusableList(
    `has several columns, going by the headings on line ${heading.line}: save the words alone, one a line`,
  );
}

function openingEntries(text: string): Entry[] {
  let opening: Entry[] = [];
  for (const entry of entriesOf(text)) {
    if (entry.text === GUESSES_ONLY || opening.length > WIDEST_TABLE) break;
    if (entry.line !== opening[0]?.line && opening.every(isPartOfTitle)) opening = [];
    opening.push(entry);
  }
  return opening;
}

function isPartOfTitle({ text }: Entry): boolean {
  return whySkipped(text) !== undefined && !HEADING.test(text);
}
