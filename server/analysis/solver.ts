import { LRUCache } from 'lru-cache';
import type { GuessAnalysis } from '../../shared/analysis.ts';
import { MAX_GUESSES } from '../../shared/game-views.ts';
import type { Word } from '../words/word-pool.ts';
import { Candidates } from './candidates.ts';
import { advance, type Position, toMove } from './position.ts';
import { luck, skill, TOP_RATING } from './ratings.ts';
import { bestGuess, rankGuesses, type RatedGuess, TIE } from './search.ts';
import { spell, type Spelling } from './spelling.ts';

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
  private readonly options: readonly Spelling[];
  private readonly answers: Candidates;
  private readonly allWords: Candidates;
  private readonly bestGuesses = new LRUCache<string, RatedGuess>({ max: 5000 });
  private strongOpeners?: readonly Word[];

  constructor({ answers, guesses }: WordLists) {
    // Answers come first, so that a familiar word wins a tie against an obscure one.
    this.options = [...new Set([...answers, ...guesses])].map(spell);
    this.answers = new Candidates(this.options.slice(0, new Set(answers).size));
    this.allWords = new Candidates(this.options);
  }

  analyse(answer: Word, guesses: readonly Word[], mode: Mode): GuessAnalysis[] {
    [answer, ...guesses].forEach(requireFiveLetters);
    let position = this.start(answer, mode);
    return guesses.map((word) => {
      const { candidates } = position;
      const move = toMove(word, answer);
      const verdict = this.judge(position, move.guess);
      position = advance(position, move);
      const counts = { before: candidates.count, after: position.candidates.count };
      return { word, ...counts, ...verdict, luck: luck(candidates, move) };
    });
  }

  /** Plays until the answer or the sixth guess. Without an opener, it starts with the best. */
  solve(answer: Word, mode: Mode, opener?: Word): Word[] {
    requireFiveLetters(answer);
    let position = this.start(answer, mode);
    let word = opener ?? this.best(position).guess.word;
    const line = [word];
    while (word !== answer && line.length < MAX_GUESSES) {
      position = advance(position, toMove(word, answer));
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
    const key = `${hard} ${candidates.count} ${candidates.words.at(-1)?.word}`;
    return { key, hard, guessesLeft: MAX_GUESSES, candidates, options: this.options };
  }

  /** A word from outside the answers could have been any word, as far as a player can tell. */
  private candidatesFor(answer: Word): Candidates {
    if (this.answers.has(answer)) return this.answers;
    if (this.allWords.has(answer)) return this.allWords;
    return new Candidates([...this.options, spell(answer)]);
  }

  private best({ key, guessesLeft, candidates, options }: Position): RatedGuess {
    if (guessesLeft <= 1) return bestGuess(candidates, []);
    const best = this.bestGuesses.get(key) ?? bestGuess(candidates, options);
    this.bestGuesses.set(key, best);
    return best;
  }

  private judge(position: Position, guess: Spelling): Verdict {
    const { candidates, guessesLeft } = position;
    const best = this.best(position);
    const flawless = { best: guess.word, skill: TOP_RATING };
    // On the last guess, information is worth nothing: only a chance to win counts.
    if (guessesLeft <= 1 && candidates.has(guess.word)) return flawless;
    if (guessesLeft <= 1) return { best: best.guess.word, skill: 0 };
    const cost = candidates.cost(guess);
    if (cost < best.cost + TIE) return flawless;
    return { best: best.guess.word, skill: skill(candidates.count, cost, best.cost) };
  }
}

function findOpeners(answers: Candidates, options: readonly Spelling[]): Word[] {
  if (answers.count === 0) return [];
  const ranking = rankGuesses(answers, options).slice(0, MAX_OPENERS);
  const limit = Math.min(...ranking.map(({ cost }) => cost)) + OPENER_MARGIN;
  return ranking.filter(({ cost }) => cost <= limit).map(({ guess }) => guess.word);
}

function requireFiveLetters(word: Word): void {
  if (/^[a-z]{5}$/.test(word)) return;
  throw new Error('The solver takes words of five lower-case letters.');
}
