import { lengthOf } from '../../../shared/alphabet.ts';
import { guessesFor } from '../../../shared/game-views.ts';
import type { DayResult } from '../../../shared/history-views.ts';
import type { Game } from '../../games/rules.ts';
import { kindOf } from '../challenges/challenge.ts';
import { closedBetween } from '../challenges/closing.ts';
import { isFinished } from '../challenges/scorecards.ts';
import { entriesAt, wordsOf } from '../challenges/words.ts';
import { puzzleIn } from '../days/calendar.ts';
import type { Amendments } from '../history/amendments.ts';
import { wordEndedBetween } from '../history/review.ts';
import type { Merge, Room } from '../room.ts';
import type { Entry, Round } from '../round.ts';
import { isBot, orderByRules } from '../rounds.ts';

/** `order` is how the game's own rules ranked it. A day's results have none. */
export type WordResult = DayResult & { order?: number[] };

/** What a room's archive keeps of a challenge, or of one word of a match. It holds no letter. */
export interface PastWords {
  readonly id: string;
  readonly endedAt: number;
  /** The room's day at that time. */
  readonly puzzle: number;
  /** For each word that at least two finished, their results. */
  readonly words: readonly (readonly WordResult[])[];
}

/** The words that a change ended, and that tell who is the better player. */
export function wordsToRate(before: Room, after: Room): PastWords[] {
  if (before.rounds === after.rounds && before.challenges === after.challenges) return [];
  return [...challengeWords(before, after), ...matchWords(before, after)]
    .map((past) => withoutLoneResults({ ...past, puzzle: puzzleIn(after.info, past.endedAt) }))
    .filter(({ words }) => words.length > 0);
}

function withoutLoneResults(past: PastWords): PastWords {
  return { ...past, words: past.words.filter((results) => results.length > 1) };
}

function challengeWords(before: Room, after: Room): Omit<PastWords, 'puzzle'>[] {
  const resultsAt = (word: Round): WordResult[] =>
    entriesAt(after, word.id)
      .filter(isFinished)
      .map((entry) => resultOf(word, entry));
  return closedBetween(before, after)
    .filter((challenge) => kindOf(challenge) === 'drawn')
    .map((each) => ({ id: each.id, endedAt: each.endsAt, words: wordsOf(each).map(resultsAt) }));
}

function matchWords(before: Room, after: Room): Omit<PastWords, 'puzzle'>[] {
  const ended = wordEndedBetween(before, after);
  if (!ended) return [];
  const { round, entries } = ended;
  const { mode, list, date } = round.options;
  if (mode !== 'random' || list || date) return [];
  const finished = entries.filter(
    ({ boardId, game }) => !isBot(round, boardId) && isPlayedOut(game),
  );
  const results = finished.map((entry) => resultOf(round, entry));
  const endedAt = round.startsAt + Math.max(0, ...results.map(({ ms }) => ms));
  return [{ id: round.id, endedAt, words: [results] }];
}

/** Giving up is a loss. Being cut off by the clock or the host is no result. */
function isPlayedOut({ status, gaveUp, guesses }: Game): boolean {
  if (status === 'won' || gaveUp) return true;
  return guesses.length >= guessesFor(lengthOf(guesses[0] ?? ''));
}

function resultOf(round: Round, { boardId: playerId, game }: Entry): WordResult {
  const { status, guesses, ms = 0 } = game;
  const order = orderByRules(round, game);
  return { playerId, solved: status === 'won', guesses: guesses.length, ms, order };
}

/** Where two merged seats both played a word, the result of the one that stays stands. */
export function amendWords(past: PastWords, { merging, erasing }: Amendments): PastWords {
  if (merging.length + erasing.length === 0) return past;
  const words = past.words.map((results) =>
    merging.reduce(mergeIn, results).filter(({ playerId }) => !erasing.includes(playerId)),
  );
  return withoutLoneResults({ ...past, words });
}

function mergeIn(results: readonly WordResult[], { from, into }: Merge): WordResult[] {
  if (results.some(({ playerId }) => playerId === into))
    return results.filter(({ playerId }) => playerId !== from);
  return results.map((result) => ({ ...result, playerId: result.playerId.replace(from, into) }));
}
