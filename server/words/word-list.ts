import { entriesOf, GUESSES_ONLY, type Entry } from './entries.ts';
import { Findings } from './findings.ts';
import { headingOf } from './heading.ts';
import { UnusableList } from './unusable-list.ts';
import { whySkipped } from './why-skipped.ts';
import type { Word } from './word-pool.ts';

/** What one file holds. Each word is in it once, where it first appeared. */
export interface WordList {
  readonly drawable: Word[];
  readonly guessesOnly: Word[];
  readonly heading: Entry | undefined;
  readonly skipped: Findings;
  readonly repeated: Findings;
  /** Drawable words only, since the games never show the others. They stay in the list. */
  readonly offensive: Findings;
}

export function hasFiveLetters(word: Word): boolean {
  return word.length === 5;
}

export function parseWordList(text: string, offensiveWords: ReadonlySet<Word>): WordList {
  if (text.trim() === '') throw new UnusableList('is empty');
  const builder = new ListBuilder(headingOf(text), offensiveWords);
  for (const entry of entriesOf(text)) builder.take(entry);
  if (builder.list.drawable.length === 0) throw new UnusableList(whyNoWords(builder.list));
  return builder.list;
}

function whyNoWords(list: WordList): string {
  if (list.guessesOnly.length > 0) return `has no usable word before its "${GUESSES_ONLY}" line`;
  return 'has no usable word: it needs one word a line, each of 3 or more letters a-z';
}

class ListBuilder {
  readonly list: WordList;
  readonly #offensiveWords: ReadonlySet<Word>;
  readonly #firstLines = new Map<Word, number>();
  #section: 'drawable' | 'guessesOnly' = 'drawable';

  constructor(heading: Entry | undefined, offensiveWords: ReadonlySet<Word>) {
    const [skipped, repeated, offensive] = [new Findings(), new Findings(), new Findings()];
    this.list = { drawable: [], guessesOnly: [], heading, skipped, repeated, offensive };
    this.#offensiveWords = offensiveWords;
  }

  take(entry: Entry): void {
    if (entry.line === this.list.heading?.line) return;
    if (entry.text === GUESSES_ONLY) return this.#endDrawableSection();
    const reason = whySkipped(entry.text);
    if (reason) return this.list.skipped.add({ ...entry, reason });
    this.#keepOnce(entry.text.toLowerCase(), entry);
  }

  #endDrawableSection(): void {
    this.#section = 'guessesOnly';
  }

  #keepOnce(word: Word, entry: Entry): void {
    const firstLine = this.#firstLines.get(word);
    if (firstLine)
      return this.list.repeated.add({ ...entry, reason: `first on line ${firstLine}` });
    this.#firstLines.set(word, entry.line);
    this.list[this.#section].push(word);
    if (this.#section === 'drawable' && this.#offensiveWords.has(word)) {
      this.list.offensive.add(entry);
    }
  }
}
