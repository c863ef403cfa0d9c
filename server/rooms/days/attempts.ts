import { refuse } from '../../../shared/errors.ts';
import { changedRows, withoutRow, withRow, type Table } from '../../base/table.ts';
import { isFurther } from '../../games/game.ts';
import { withTable, type Attempt, type Puzzle, type Room } from '../room.ts';
import type { DailyRound } from '../round.ts';
import { dailyRounds, entryId, entryOf, withEntry, withoutGames, withRound } from '../rounds.ts';
import { roundAsDealt, type Turn } from '../rounds.ts';
import { isOpenDay, todayOf } from './dates.ts';
import { hasLapsed } from './lapse.ts';
import { withWordOf } from './replaced-word.ts';

// A player has one attempt at a puzzle. The room where it began is its home, and takes every move.

const MOST_SHELVED = 1000;

/** The home of a game that came with a merged seat. It counts here in place of the player's own. */
export const INHERITED = 'inherited';

/** English puzzles go by their number alone. */
export function puzzleKey({ language, puzzle }: Puzzle): string {
  if (language === 'en') return String(puzzle);
  return `${language}-${puzzle}`;
}

export function puzzleOfKey(key: string): Puzzle {
  const [, language = 'en', puzzle] = /^(?:(.+)-)?(\d+)$/.exec(key) ?? [];
  return { language, puzzle: Number(puzzle) };
}

export function dailyRoundId(puzzle: Puzzle): string {
  return `daily-${puzzleKey(puzzle)}`;
}

/** A day keeps the language in which it was first begun. */
export function languageOn(room: Room, puzzle: number): string {
  const { language, nextLanguage = language } = room.info;
  return dailyRounds(room).find((each) => each.puzzle === puzzle)?.language ?? nextLanguage;
}

/** The puzzle of a player's own date, or without a player the room's. */
export function todaysPuzzle(room: Room, playerId?: string): Puzzle {
  const { puzzle } = todayOf(room, playerId);
  return { language: languageOn(room, puzzle), puzzle };
}

function idOf(playerId: string, puzzle: Puzzle): string {
  return entryId({ roundId: dailyRoundId(puzzle), boardId: playerId });
}

function shownAttempt(
  room: Room,
  playerId: string,
  { language, puzzle }: Puzzle,
): Attempt | undefined {
  const round = room.rounds.get(dailyRoundId({ language, puzzle }));
  const entry = room.entries.get(idOf(playerId, { language, puzzle }));
  if (!round || !entry || entry.home === INHERITED) return undefined;
  const { secret } = roundAsDealt(round, playerId);
  return { language, puzzle, secret, game: entry.game, home: entry.home };
}

export function attemptIn(room: Room, playerId: string, puzzle: Puzzle): Attempt | undefined {
  return shownAttempt(room, playerId, puzzle) ?? room.shelf.get(idOf(playerId, puzzle));
}

/** The later of two copies of one attempt; `known` itself if the other adds nothing. */
function latestOf(known: Attempt | undefined, other: Attempt): Attempt {
  const { language, puzzle, secret, game, home = known?.home } = other;
  if (!known || isFurther(game, known.game)) return { language, puzzle, secret, game, home };
  if (home === known.home) return known;
  if (isFurther(known.game, game)) return { ...known, home };
  return { language, puzzle, secret, game, home };
}

/** Takes in a copy of an attempt. It is shown if it counts here, and kept if this is its home. */
export function keepAttempt(room: Room, playerId: string, attempt: Attempt): Room {
  const shown = shownAttempt(room, playerId, attempt);
  const known = shown ?? room.shelf.get(idOf(playerId, attempt));
  const latest = latestOf(known, attempt);
  if (latest === shown) return room;
  if (shown || countsIn(room, playerId, attempt)) return showAttempt(room, playerId, latest);
  if (latest === known || latest.home !== room.info.code) return room;
  return shelve(room, playerId, latest);
}

export function keepAttempts(room: Room, playerId: string, attempts: Table<Attempt>): Room {
  return [...attempts.values()].reduce((next, each) => keepAttempt(next, playerId, each), room);
}

/** An open day counts, in the room's language, if the player had a seat on that day. */
function countsIn(room: Room, playerId: string, { language, puzzle }: Puzzle): boolean {
  const joinedOn = room.seats.get(playerId)?.joinedOn ?? Infinity;
  if (puzzle < joinedOn || puzzle > todayOf(room, playerId).puzzle) return false;
  if (!isOpenDay(room, puzzle) || language !== languageOn(room, puzzle)) return false;
  return !hasBegun(room, dailyRoundId({ language, puzzle }), playerId);
}

/** Whether a player has a game in a day's round, or had one that was erased. */
export function hasBegun(room: Room, roundId: string, playerId: string): boolean {
  const round = room.rounds.get(roundId);
  if (round?.type === 'daily' && round.erased?.includes(playerId)) return true;
  return entryOf(room, roundId, playerId) !== undefined;
}

export function showAttempt(room: Room, playerId: string, attempt: Attempt): Room {
  const { game, home } = attempt;
  const opened = withTable(
    openDay(room, playerId, attempt),
    'shelf',
    withoutRow(room.shelf, idOf(playerId, attempt)),
  );
  return withEntry(opened, { roundId: dailyRoundId(attempt), boardId: playerId, game, home });
}

function openDay(room: Room, playerId: string, attempt: Attempt): Room {
  const { language, puzzle, secret, game } = attempt;
  const id = dailyRoundId({ language, puzzle });
  const open = room.rounds.get(id);
  if (open?.type === 'daily') return withWordOf(room, open, playerId, attempt);
  const tags = { type: 'daily', contest: 'daily', options: { mode: 'daily' } } as const;
  const schedule = { startsAt: game.startsAt, phase: 'countdown' } as const;
  return withRound(room, { ...tags, ...schedule, id, language, puzzle, secret });
}

/** Stops showing a player's game in a day's round, and keeps it. */
export function hideAttempt(room: Room, playerId: string, round: DailyRound): Room {
  const attempt = shownAttempt(room, playerId, round);
  const hidden = withoutGames(room, round.id, [playerId]);
  if (!attempt) return hidden;
  return shelve(hidden, playerId, attempt);
}

function shelve(room: Room, playerId: string, attempt: Attempt): Room {
  const shelf = withRow(room.shelf, idOf(playerId, attempt), { ...attempt, playerId });
  if (shelf.size <= MOST_SHELVED) return { ...room, shelf };
  return { ...room, shelf: new Map([...shelf].slice(1)) };
}

/** A move that was made in another room, at an attempt whose home this is. */
export function playAtHome(room: Room, turn: Turn, attempt: Attempt, now: number): Room {
  requireOpen(room);
  const latest = latestOf(attemptIn(room, turn.playerId, attempt), attempt);
  if (hasLapsed(latest.game, now)) refuse('not_playing');
  const game = turn.move(latest.secret, latest.game, now);
  return keepAttempt(room, turn.playerId, { ...latest, game });
}

/** A room that is being closed has handed its attempts on, and a later move would be lost. */
export function requireOpen({ info }: Room): void {
  if (info.closing) refuse('unavailable');
}

export function attemptsAtHome(room: Room, playerId: string): Attempt[] {
  const shown = dailyRounds(room).flatMap((round) => shownAttempt(room, playerId, round) ?? []);
  const shelved = [...room.shelf.values()].filter((row) => row.playerId === playerId);
  return [...shown, ...shelved].filter(({ home }) => home === room.info.code);
}

/** The day's round of this id, if the player's game in it is only a copy. */
export function roundOfCopy(room: Room, roundId: string, playerId: string): DailyRound | undefined {
  const round = room.rounds.get(roundId);
  const entry = entryOf(room, roundId, playerId);
  if (round?.type !== 'daily' || !entry || entry.home === room.info.code) return undefined;
  return round;
}

/** The attempts whose home this is, and that ended between two states of it. */
export function attemptsEnded(before: Room, after: Room): (Puzzle & { playerId: string })[] {
  const { code } = after.info;
  const shown = finishedAt(code, before.entries, after.entries).flatMap((entry) => {
    const round = after.rounds.get(entry.roundId);
    if (round?.type !== 'daily') return [];
    return { language: round.language, puzzle: round.puzzle, playerId: entry.boardId };
  });
  const wasOpen = (each: Puzzle & { playerId: string }): boolean =>
    (attemptIn(before, each.playerId, each)?.game.status ?? 'playing') === 'playing';
  return [...shown, ...finishedAt(code, before.shelf, after.shelf)].filter(wasOpen);
}

/** Of the rows that changed. */
function finishedAt<Row extends Pick<Attempt, 'home' | 'game'>>(
  code: string,
  before: Table<Row>,
  after: Table<Row>,
): Row[] {
  return changedRows(before, after)
    .map(([, row]) => row)
    .filter(({ home, game }) => home === code && game.status !== 'playing');
}
