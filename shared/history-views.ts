import type { ChallengeView, PairScore } from './challenges.ts';
import type { CharacterId } from './characters.ts';
import type { GameStatus } from './game-views.ts';
import type { Named, Today } from './room-views.ts';

export interface DayResult {
  playerId: string;
  solved: boolean;
  guesses: number;
  ms: number;
}

/** One day's results in a room, best first. It holds no letter. */
export interface Day {
  puzzle: number;
  winners: string[];
  results: DayResult[];
}

export interface Tally {
  played: number;
  solved: number;
  wins: number;
  points: number;
}

export interface Standing extends Tally {
  playerId: string;
  /** On the asker's own row, where it is below a top five. */
  place?: number;
}

export const PERIODS = ['today', 'week', 'month', 'allTime'] as const;
export type Period = (typeof PERIODS)[number];

export interface Standings {
  today: Standing[];
  week: Standing[];
  /** Of the month that was asked for. */
  month: Standing[];
  /** Of those who have a seat now. */
  allTime: Standing[];
  /** The days of the month that was asked for on which someone played. */
  days: Day[];
  /** The names of those in the tables and days who no longer have a seat. */
  former: (Named & { character: CharacterId })[];
}

/** Who had the most points in a month that is over. Days won break a tie, and a full tie is shared. */
export interface Champions {
  month: string;
  winners: Named[];
  points: number;
}

/** Days in a row with a solve. Today breaks no streak until it is lost or over. */
export interface Streaks {
  streak: number;
  bestStreak: number;
}

export interface PlayerHistory extends Streaks {
  playerId: string;
  rating: number;
  played: number;
  solved: number;
  /** Over the days that they solved. */
  averageGuesses?: number;
  /** How they did on the days that the asker also played. */
  against?: { won: number; lost: number; drawn: number };
}

/** What a room's days add up to. Its own streak counts the days on which anyone solved. */
export interface History extends Streaks {
  /** The latest first. */
  champions: Champions[];
  players: PlayerHistory[];
  /** Those who have a seat and a rated word, best first. */
  ranking: Rated[];
}

export const FIRST_RATING = 1000;
/** With fewer rated words than this a rating is provisional, and is placed below the others. */
export const WORDS_TO_SETTLE = 5;

export interface Rated {
  playerId: string;
  rating: number;
  place: number;
  /** How many words it rests on. */
  words: number;
}

/** A player's page. Its figures are over today's words, and the rated words of other games. */
export interface PlayerProfile extends Streaks {
  rated?: Rated;
  /** The rating at the end of days on which they were rated, oldest first. */
  ratings: [puzzle: number, rating: number][];
  played: number;
  /** Solves in one guess, in two, and so on. */
  distribution: number[];
  averageGuesses?: number;
  /** Averages over their latest games whose letters the asker may see. */
  form?: { games: number; skill: number; luck: number };
  /** How the asker did at the words that both finished. */
  yourRecord?: PairScore;
}

/** One player's result on one day, as the owner downloads it. */
export type HistoryRow = [
  date: string,
  name: string,
  place: number,
  solved: boolean,
  guesses: number,
  ms: number,
  points: number,
];

export interface Statistics extends Streaks {
  played: number;
  won: number;
  /** Wins in one guess, in two, and so on. */
  distribution: number[];
}

export interface WordCount extends Streaks {
  played: number;
  solved: number;
}

/** A player's own figures, apart from those of today's word. */
export interface Records {
  /** Random words played alone. The streak counts words, not days. */
  words: WordCount;
  /** Of those words, the solves in one guess, in two, and so on. */
  distribution: number[];
  /** The most words solved in a Royale alone. */
  bestRoyale: number;
  /** The puzzles solved in the language that was asked for, on their day or later. */
  solvedDays: number[];
}

export interface RoomSummary {
  title: string;
  founder: string;
  locked: boolean;
  /** Made for playing alone, and not yet joined by anyone else. */
  solo: boolean;
  language: string;
  watchCode: string;
  players: (Named & { character: CharacterId; online: boolean; today?: GameStatus })[];
  /** A live game for the whole room is running. */
  gameOn: boolean;
}

/** What a join link's page is served with. Chat apps fetch that page too, so it lists no names. */
export interface ServedInvitation extends Omit<RoomSummary, 'players' | 'gameOn'> {
  players: { character: CharacterId }[];
}

export interface Home {
  /** Empty until the player has entered a room. */
  name: string;
  today: Today;
  /** In the language that was asked for. */
  statistics: Statistics;
  /** The languages in which the player has a result. */
  languages: string[];
  /** Each with the first few challenges that wait for the player in it. */
  rooms: (RoomSummary & { code: string; challenges?: ChallengeView[] })[];
  /** Rooms in which the owner has merged this player's seat into another's. */
  mergedIn: (RoomSummary & { code: string })[];
  hasRecovery: boolean;
  /** They have more than one confirmed device. */
  hasSpareDevice?: true;
}

export interface ListedRoom {
  title: string;
  founder: string;
  hostName: string;
  watchCode: string;
  online: number;
}
