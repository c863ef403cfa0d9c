/** What one Wordle guess achieved, and how it compares with the best there was. */
export interface GuessAnalysis {
  word: string;
  /** Answers still possible before and after the guess. */
  before: number;
  after: number;
  best: string;
  /** Both from 0 to 99. */
  skill: number;
  luck: number;
}
