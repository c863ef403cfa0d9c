import { LRUCache } from 'lru-cache';
import type { GuessAnalysis } from '../../shared/analysis.ts';
import { MAX_GUESSES } from '../../shared/game-views.ts';
import type { Word } from '../words/word-pool.ts';
import { Outlook } from './outlook.ts';
import { type Guess, toGuess } from './patterns.ts';
import { advance, type Position } from './position.ts';
import { luck, skill, TOP_RATING } from './ratings.ts';
import { bestGuess, rankGuesses, type RatedGuess, TIE } from './search.ts';

export interface WordLists {
  readonly answers: readonly Word[];
  readonly guesses: readonly Word[];
}

export interface Mode {
  readonly hard: boolean;
}

type Verdict = Pick<GuessAnalysis, 'best' | 'skill'>;

const MAX_OPENERS = 32;
/** How many guesses a game an opener may cost more than the best one. */
const OPENER_MARGIN = 0.05;

/** Rates and plays games on one pair of word lists. The same question gets the same reply. */
export class Solver {
  private readonly answers: readonly Word[];
  private readonly words: readonly Word[];
  private readonly options: readonly Guess[];
  private readonly bestGuesses = new LRUCache<string, RatedGuess>({ max: 5000 });
  private strongOpeners?: readonly Word[];

  constructor({ answers, guesses }: WordLists) {
    this.answers = [...new Set(answers)];
    // Answers come first, so that a familiar word wins a tie against an obscure one.
    this.words = [...new Set([...answers, ...guesses])];
    this.options = this.words.map(toGuess);
  }

  analyse(answer: Word, guesses: readonly Word[], mode: Mode): GuessAnalysis[] {
    [answer, ...guesses].forEach(requireFiveLetters);
    let position = this.start(answer, mode);
    return guesses.map((word) => {
      const { candidates } = position;
      const verdict = this.judge(position, word);
      position = advance(position, word, answer);
      const counts = { before: candidates.length, after: position.candidates.length };
      return { word, ...counts, ...verdict, luck: luck(candidates, word, answer) };
    });
  }

  /** Plays until the answer or the sixth guess. Without an opener, it starts with the best. */
  solve(answer: Word, mode: Mode, opener?: Word): Word[] {
    requireFiveLetters(answer);
    let position = this.start(answer, mode);
    let word = opener ?? this.best(position).guess.word;
    const line = [word];
    while (word !== answer && line.length < MAX_GUESSES) {
      position = advance(position, word, answer);
      word = this.best(position).guess.word;
      line.push(word);
    }
    return line;
  }

  /** First guesses that are nearly as good as the best. None if the list has no answers. */
  openers(): readonly Word[] {
    return (this.strongOpeners ??= findOpeners(this.answers, this.options));
  }

  private start(answer: Word, { hard }: Mode): Position {
    const candidates = this.candidatesFor(answer);
    // Lists of one length are the same list, unless the answer had to be added at the end.
    const key = `${hard} ${candidates.length} ${candidates.at(-1)}`;
    return { key, hard, guessesLeft: MAX_GUESSES, candidates, options: this.options };
  }

  /** A word from outside the answers could have been any word, as far as a player can tell. */
  private candidatesFor(answer: Word): readonly Word[] {
    if (this.answers.includes(answer)) return this.answers;
    if (this.words.includes(answer)) return this.words;
    return [...this.words, answer];
  }

  private best({ key, guessesLeft, candidates, options }: Position): RatedGuess {
    if (guessesLeft <= 1) return bestGuess(candidates, []);
    const best = this.bestGuesses.get(key) ?? bestGuess(candidates, options);
    this.bestGuesses.set(key, best);
    return best;
  }

  private judge(position: Position, word: Word): Verdict {
    const { candidates, guessesLeft } = position;
    const best = this.best(position);
    const flawless = { best: word, skill: TOP_RATING };
    // On the last guess, information is worth nothing: only a chance to win counts.
    if (guessesLeft <= 1 && candidates.includes(word)) return flawless;
    if (guessesLeft <= 1) return { best: best.guess.word, skill: 0 };
    const cost = new Outlook(candidates).cost(toGuess(word));
    if (cost < best.cost + TIE) return flawless;
    return { best: best.guess.word, skill: skill(candidates.length, cost, best.cost) };
  }
}

function findOpeners(answers: readonly Word[], options: readonly Guess[]): Word[] {
  if (answers.length === 0) return [];
  const ranking = rankGuesses(answers, options).slice(0, MAX_OPENERS);
  const limit = Math.min(...ranking.map(({ cost }) => cost)) + OPENER_MARGIN;
  return ranking.filter(({ cost }) => cost <= limit).map(({ guess }) => guess.word);
}

function requireFiveLetters(word: Word): void {
  if (/^[a-z]{5}$/.test(word)) return;
  throw new Error('The solver takes words of five lower-case letters.');
}
