import type {
  Board,
  GameStatus,
  PublicBoard,
  PublicRun,
  TeamTalk,
} from '../../shared/game-views.ts';
import type { AwardKind } from '../../shared/outcome-views.ts';
import type { Ranking, Shape, Solution } from '../../shared/round-views.ts';
import type { Lexicon } from '../words/lexicon.ts';

/** One player's play at one secret. Every board is worked out from its guesses. */
export interface Game extends TeamTalk {
  readonly status: GameStatus;
  readonly hard: boolean;
  readonly strict?: boolean;
  readonly startsAt: number;
  readonly guesses: readonly string[];
  /** When each guess was made, in milliseconds after `startsAt`. */
  readonly times: readonly number[];
  /** When the game ended, on the same clock. */
  readonly ms?: number;
  readonly gaveUp?: boolean;
  /** Guesses made in a classroom that are no word and no near spelling of the answer. */
  readonly madeUp?: readonly string[];
  /** In a Royale, what the guesses and the rivals' hits have come to. */
  readonly run?: Run;
  /** On a shared board, everyone who has voted. */
  readonly voters?: readonly string[];
  /** Set if someone else started it, until its player touches the board. */
  readonly lapsesAt?: number;
  /** How often it has been joined with a game of the same person's, which may have shortened it. */
  readonly joins?: number;
}

export type Run = Readonly<Omit<PublicRun, 'solved'>>;

/** What a secret may say about how it is spelt, if it is not in its round's language alone. */
export interface Spelt {
  readonly language?: string;
  readonly extraLetters?: string;
  /** A guess may be typed with spaces, hyphens and apostrophes, which are ignored. */
  readonly takesMarks?: boolean;
}

/** How one word of a game went: the guesses that solved it, or 0. */
export interface WordResult {
  readonly word: string;
  readonly clue?: string;
  readonly solvedIn: number;
  readonly typed: readonly string[];
}

/** What a game did that may earn an award: see `Award`. */
export type Feats = Partial<Record<Exclude<AwardKind, 'comeback'>, number>>;

/** What a game must provide to be played in a room. `C` is its secret, and `B` its board. */
export interface Rules<C, B extends Board = Board> {
  /** What everyone may know of the secret. */
  shape(secret: C): Shape;
  /** How many tiles a guess has. */
  guessLength(secret: C, game: Game): number;
  /** Refuses a guess that breaks a rule. False means that the guess is harmless but ignored. */
  accepts(secret: C, game: Game, tiles: string, lexicon: Lexicon): boolean;
  /** What the latest guess of `played` has decided. `before` is the game without that guess. */
  outcome(secret: C, played: Game, before: Game): Pick<Game, 'status' | 'run'>;
  /** Numbers to rank by, lowest first. Everyone sees them, so they must tell no secret. */
  order(secret: C, game: Game, rankBy: Ranking, untimed?: boolean): number[];
  /** Whether a game must end before it can have a place, or change anyone else's. */
  readonly isPlacedAtEnd?: boolean;
  /** The viewer of a board already knows its first `since` guesses, so it may leave them out. */
  publicBoard(secret: C, game: Game, since: number): PublicBoard;
  ownBoard(secret: C, game: Game, since: number): B;
  revealedBoard(secret: C, game: Game, since: number): B;
  /** A rival's board for a clean room or a big screen: every word on it goes through `mask`. */
  masked(board: B, mask: (word: string) => string): B;
  /** If these and the answer are all that a revealed board adds, a reveal sends nothing else. */
  rowWords?(game: Game): readonly string[];
  /** The words that the game has reached, in order: the first, and each that has had a guess. */
  results(secret: C, game: Game): WordResult[];
  feats?(secret: C, game: Game): Feats;
  solution(secret: C): Solution | undefined;
  /** For a game that reveals several words at once. */
  series?(secret: C): Solution[];
}
