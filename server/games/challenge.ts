import { hangman } from './hangman/hangman.ts';
import type { HangmanChallenge } from './hangman/run.ts';
import type { Rules } from './rules.ts';
import { wordle, type WordleChallenge } from './wordle/wordle.ts';

/** A round's secret. Only the rules of its own game look inside it. */
export type Challenge = WordleChallenge | HangmanChallenge;

const RULES: Record<Challenge['game'], Rules<Challenge>> = { wordle, hangman };

export function rulesOf(challenge: Challenge): Rules<Challenge> {
  return RULES[challenge.game];
}
