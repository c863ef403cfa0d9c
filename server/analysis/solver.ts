import { LRUCache } from 'lru-cache';
import type { GuessAnalysis } from '../../shared/analysis.ts';
import { spread } from '../base/spread.ts';
import type { Word } from '../words/word-pool.ts';
import { Candidates } from './candidates.ts';
import { advance, type Position, toMove } from './position.ts';
import { luck, skill, TOP_RATING } from './ratings.ts';
import { bestAmong, bestGuess, type RatedGuess, TIE } from './search.ts';
import { MAX_TILES, MIN_TILES, Speller, type Spelling, tileCount } from './spelling.ts';

/** Words of one length, with one code point for each tile. */
export interface WordLists {
  readonly answers: readonly Word[];
  /** Each of them once. */
  readonly guesses: readonly Word[];
  /** Those that everyone knows, apart from the answers. */
  readonly everyday?: readonly Word[];
}

export interface Game {
  readonly answer: Word;
  readonly guesses: readonly Word[];
  readonly hard: boolean;
  readonly maxGuesses: number;
}

const MOST_LEFT_SHOWN = 30;

type Verdict = Pick<GuessAnalysis, 'best' | 'skill'>;

/** Rates and plays games on one pair of word lists. The same question gets the same reply. */
export class Solver {
  private readonly speller = new Speller();
  private readonly options: readonly Spelling[];
  private readonly answers: Candidates;
  private readonly bestGuesses = new LRUCache<string, RatedGuess>({ max: 5000 });
  private readonly suggestions = new LRUCache<string, RatedGuess>({ max: 5000 });
  private readonly everyday: ReadonlySet<Word>;
  /** Every option, and perhaps one unlisted answer. Kept because a room's games all need it. */
  private allWords?: Candidates;

  constructor({ answers, guesses, everyday = [] }: WordLists) {
    this.everyday = new Set(answers.concat(everyday));
    // Answers come first, so that a familiar word wins a tie against an obscure one.
    const first = new Set(answers);
    const all = [...first].concat(guesses.filter((word) => !first.has(word)));
    this.options = all.map((word) => this.speller.spell(word));
    this.answers = new Candidates(this.options.slice(0, first.size));
  }

  analyse(game: Game): GuessAnalysis[] {
    this.checkLengths([game.answer, ...game.guesses]);
    const speller = this.speller.copy();
    const answer = speller.spell(game.answer);
    let position = this.start(answer, game);
    return game.guesses.map((word) => {
      const [{ candidates }, guess] = [position, speller.spell(word)];
      const move = toMove(guess, answer);
      const [verdict, suggestion] = [this.judge(position, guess), this.suggest(position, guess)];
      position = advance(position, move);
      const counts = { before: candidates.count, after: position.candidates.count };
      const left = this.someOf(position.candidates);
      return { word, ...counts, left, ...verdict, suggestion, luck: luck(candidates, move) };
    });
  }

  /** Plays the best guess until it is the answer, or the guesses run out. */
  solve(game: Omit<Game, 'guesses'>): Word[] {
    this.checkLengths([game.answer]);
    const answer = this.speller.copy().spell(game.answer);
    const line: Word[] = [];
    let position = this.start(answer, game);
    while (line.at(-1) !== answer.word && position.guessesLeft > 0) {
      const { guess } = this.best(position);
      line.push(guess.word);
      position = advance(position, toMove(guess, answer));
    }
    return line;
  }

  private checkLengths(words: readonly Word[]): void {
    const length = tileCount(this.options[0]?.word ?? words[0] ?? '');
    const isSupported = length >= MIN_TILES && length <= MAX_TILES;
    if (isSupported && words.every((word) => tileCount(word) === length)) return;
    throw new Error(
      `The solver takes words of one length, from ${MIN_TILES} to ${MAX_TILES} tiles.`,
    );
  }

  private start(answer: Spelling, { hard, maxGuesses }: Omit<Game, 'guesses'>): Position {
    const candidates = this.candidatesFor(answer);
    // The count tells the answers from all words, and the last word tells unlisted answers apart.
    const key = `${hard} ${candidates.count} ${candidates.words.at(-1)?.word}`;
    return { key, hard, guessesLeft: maxGuesses, candidates, options: this.options };
  }

  /** A word from outside the answers could have been any word, as far as a player can tell. */
  private candidatesFor(answer: Spelling): Candidates {
    if (this.answers.has(answer.word)) return this.answers;
    const words = this.optionsWith(answer);
    if (this.allWords?.words.at(-1)?.word !== words.at(-1)?.word) this.allWords = undefined;
    return (this.allWords ??= new Candidates(words));
  }

  private optionsWith(answer: Spelling): readonly Spelling[] {
    if (this.options.some(({ word }) => word === answer.word)) return this.options;
    return this.options.concat(answer);
  }

  private best({ key, guessesLeft, candidates, options }: Position): RatedGuess {
    if (guessesLeft <= 1) return bestGuess(candidates, []);
    const best = this.bestGuesses.get(key) ?? bestGuess(candidates, options);
    this.bestGuesses.set(key, best);
    return best;
  }

  /** Chosen by the alphabet, as the answers' own order may be that of the days to come. */
  private someOf(candidates: Candidates): Word[] {
    const all = candidates.words.map(({ word }) => word).sort();
    const known = spread(
      all.filter((word) => this.everyday.has(word)),
      MOST_LEFT_SHOWN,
    );
    const rare = all.filter((word) => !this.everyday.has(word));
    return known.concat(spread(rare, MOST_LEFT_SHOWN - known.length)).sort();
  }

  /** The player's own word, if it is an everyday one and no other does better. */
  private suggest(position: Position, guess: Spelling): Word {
    const { candidates, guessesLeft } = position;
    const isLast = guessesLeft <= 1;
    const key = `${position.key} ${isLast}`;
    const best = this.suggestions.get(key) ?? this.bestEveryday(position);
    this.suggestions.set(key, best);
    if (!this.everyday.has(guess.word)) return best.guess.word;
    if (isLast && candidates.has(guess.word)) return guess.word;
    if (!isLast && candidates.cost(guess) < best.cost + TIE) return guess.word;
    return best.guess.word;
  }

  /** Where only a rare word can win, and it is time to try, there is nothing else to suggest. */
  private bestEveryday(position: Position): RatedGuess {
    const { candidates, options, guessesLeft } = position;
    const everyday = (words: readonly Spelling[]): Spelling[] =>
      words.filter(({ word }) => this.everyday.has(word)).sort(byAlphabet);
    const hopefuls = everyday(candidates.words);
    const mustTry = guessesLeft <= 1 || candidates.count <= 2;
    if (mustTry && hopefuls.length > 0) return bestAmong(candidates, hopefuls, []);
    const others = everyday(options);
    if (mustTry || others.length === 0) return this.best(position);
    return bestAmong(candidates, hopefuls, others);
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

function byAlphabet(a: Spelling, b: Spelling): number {
  return Number(a.word > b.word) - Number(a.word < b.word);
}
