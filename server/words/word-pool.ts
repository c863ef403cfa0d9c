/** Lower-case letters a to z. */
export type Word = string;
export type Letter = string;

export interface WordPool {
  /** The drawable five-letter words, in file order. Empty when the list has none. */
  readonly answers: readonly Word[];
  /** The answers in the order of the calendar's nth pass through them, if that is a secret. */
  secretOrder?(pass: number): readonly Word[];
  /** Every five-letter word accepted as a guess; includes the answers. */
  readonly guesses: ReadonlySet<Word>;
  /** Every word that may be drawn, of any length. */
  readonly drawable: readonly Word[];
  define(word: Word): string | undefined;
}
