import type { CharacterId } from '../../shared/characters.ts';
import { mapRows, withoutRow, withoutRows, withRow, type Table } from '../base/table.ts';
import { isFurther } from '../games/game.ts';
import type { Game } from '../games/rules.ts';
import { puzzleKey } from '../rooms/days/attempts.ts';
import { hasLapsed } from '../rooms/days/lapse.ts';
import { dayIn } from '../rooms/days/calendar.ts';
import { NO_CALENDAR, type OwnCalendar } from '../rooms/days/own-calendar.ts';
import type { Attempt } from '../rooms/room.ts';
import { DAY_SECONDS } from '../store/format.ts';
import { LEASE_MS, type Job } from '../store/jobs.ts';
import type { Kind } from '../store/kind.ts';
import type { Fields } from '../store/store.ts';
import { firstReminder, type Device } from './devices.ts';
import { NO_PASTIMES, withOutcome, type Outcome, type Pastimes } from './pastimes.ts';
import { type SignIn, signInsAfterDeletion } from './sign-ins.ts';
import { withSecret } from './upgrade.ts';

const ROOMS_REMEMBERED = 200;
// Time zones span three dates, and yesterday's puzzle may still be finished in any of them.
const DAYS_IN_PLAY = 4;
const LAST_MINUTE_MS = 60_000;

/** What follows a player from room to room. This type is also the stored format. */
export interface PlayerRecord {
  readonly name: string;
  /** The one that they chose last. */
  readonly character?: CharacterId;
  /** Join codes, the most recently entered first. Older ones are in the record's archive. */
  readonly rooms: readonly string[];
  /** The one game at each recent puzzle. Each names its home, which may be further on. */
  readonly attempts: Table<Attempt>;
  /** For each finished puzzle, by its key: the guesses that solved it, or 0. */
  readonly results: Readonly<Record<string, number>>;
  readonly calendar: OwnCalendar;
  /** The last day, counted from 1970, on which the player entered a room. */
  readonly lastSeen: number;
  /** How often the player has deleted their data. What was begun before a deletion is void. */
  readonly deletions: number;
  /** During a deletion, the rooms to erase the player from. */
  readonly leaving: readonly string[] | null;
  /** They have had a seat in a room that is kept for years. */
  readonly lasting: boolean;
  /** What their recovery code is checked against. */
  readonly recovery: string | null;
  /** Null while they have only their first device, and nothing is known of it. */
  readonly signIns: readonly SignIn[] | null;
  /** The key of the room in which they last asked for a seat. */
  readonly askingIn: string | null;
  readonly devices: readonly Device[];
  readonly pastimes: Pastimes;
  /** The words of the games that they lately started, oldest first. */
  readonly recentWords: readonly string[];
}

export const NEW_PLAYER: PlayerRecord = {
  name: '',
  rooms: [],
  attempts: new Map(),
  results: {},
  calendar: NO_CALENDAR,
  lastSeen: 0,
  deletions: 0,
  leaving: null,
  lasting: false,
  recovery: null,
  signIns: null,
  askingIn: null,
  devices: [],
  pastimes: NO_PASTIMES,
  recentWords: [],
};

export const PLAYER: Kind<PlayerRecord> = {
  name: 'player',
  blank: NEW_PLAYER,
  ttlSeconds: () => 365 * DAY_SECONDS,
  isLasting: (record) => record.lasting,
  upgrades: { 1: fromFormat1, 2: fromFormat2 },
  archive: forgottenRooms,
  jobs: playerJobs,
};

function fromFormat1(record: PlayerRecord): PlayerRecord {
  const attempts = mapRows(record.attempts, (attempt) => ({ ...attempt, language: 'en' }));
  return { ...record, attempts };
}

function fromFormat2(record: PlayerRecord): PlayerRecord {
  return { ...record, attempts: mapRows(record.attempts, withSecret) };
}

function playerJobs(before: PlayerRecord, after: PlayerRecord, id: string, now: number): Job[] {
  // The command does the deleting. The job finishes it if that process dies.
  if (after.deletions !== before.deletions)
    return [{ kind: 'delete', subject: [id], at: now + LEASE_MS }];
  return [reminderJobs, calendarJobs, midnightJobs].flatMap((jobs) => jobs(before, after, id));
}

function calendarJobs(before: PlayerRecord, { calendar, rooms }: PlayerRecord, id: string): Job[] {
  const { timeZone, skipped } = before.calendar;
  if (rooms.length === 0 || (calendar.timeZone === timeZone && calendar.skipped === skipped))
    return [];
  return [{ kind: 'calendar', subject: [id] }];
}

/** A game that is unfinished at midnight keeps its day from settling in the player's other rooms too. */
function midnightJobs(before: PlayerRecord, after: PlayerRecord, id: string): Job[] {
  const { timeZone } = after.calendar;
  if (!timeZone || after.rooms.length < 2) return [];
  const begun = [...after.attempts].filter(([key]) => !before.attempts.has(key));
  return begun.map(([key, { puzzle }]) => {
    const at = dayIn(puzzle, timeZone).endsAt - LAST_MINUTE_MS;
    return { kind: 'result', subject: [id, key], at };
  });
}

function reminderJobs(before: PlayerRecord, after: PlayerRecord, id: string): Job[] {
  const at = firstReminder(after);
  if (at === undefined || at === firstReminder(before)) return [];
  return [{ kind: 'remind', subject: [id], at }];
}

function forgottenRooms(before: PlayerRecord, after: PlayerRecord): Fields | undefined {
  if (after.rooms === before.rooms || after.rooms.length < ROOMS_REMEMBERED) return undefined;
  const forgotten = before.rooms.filter((code) => !after.rooms.includes(code));
  return Object.fromEntries(forgotten.map((code) => [code, 'true']));
}

/** Changes at most once a day for someone who keeps returning to one room. */
export function noteVisit(
  record: PlayerRecord,
  { code, name, deletions }: { code: string; name: string; deletions: number },
  now: number,
): PlayerRecord {
  if (record.deletions !== deletions) return record;
  const lastSeen = Math.floor(now / 1000 / DAY_SECONDS);
  if (record.rooms[0] === code && record.name === name && record.lastSeen === lastSeen) {
    return record;
  }
  const rooms = [...new Set([code, ...record.rooms])].slice(0, ROOMS_REMEMBERED);
  return { ...record, name, rooms, lastSeen };
}

export function makeLasting(record: PlayerRecord): PlayerRecord {
  if (record.lasting || record.rooms.length === 0) return record;
  return { ...record, lasting: true };
}

/** A room that the record does not list was played in before a deletion. */
export function noteOutcome(record: PlayerRecord, code: string, outcome: Outcome): PlayerRecord {
  const pastimes = withOutcome(record.pastimes, outcome);
  if (pastimes === record.pastimes || !record.rooms.includes(code)) return record;
  return { ...record, pastimes };
}

export function afterDeletion(record: PlayerRecord): PlayerRecord {
  const leaving = [record.leaving ?? [], record.rooms, record.askingIn ?? []].flat();
  const signIns = signInsAfterDeletion(record);
  return { ...NEW_PLAYER, deletions: record.deletions + 1, leaving, signIns };
}

/** Ends the deletion of this number, unless another has begun since. */
export function afterLeaving(record: PlayerRecord, deletions: number): PlayerRecord {
  if (record.deletions !== deletions) return record;
  return { ...record, leaving: null };
}

export function isDeleted({ deletions, rooms, recovery }: PlayerRecord): boolean {
  return deletions > 0 && rooms.length === 0 && recovery === null;
}

/** Gives the player this attempt, unless they have one at its puzzle that has a home. */
export function claimAttempt(record: PlayerRecord, attempt: Attempt): PlayerRecord {
  const known = record.attempts.get(puzzleKey(attempt));
  if (known?.home !== undefined) return record;
  if (known && !isFurther(attempt.game, known.game))
    return withAttempt(record, { ...known, home: attempt.home });
  return withAttempt(record, attempt);
}

/** Takes in what an attempt's home holds. Without `atHome` that room is gone, and another may take over. */
export function noteProgress(record: PlayerRecord, key: string, atHome?: Attempt): PlayerRecord {
  const known = record.attempts.get(key);
  if (!known) return record;
  if (!atHome) return withAttempt(record, { ...known, home: undefined });
  if (!isFurther(atHome.game, known.game)) return record;
  return withAttempt(record, { ...known, game: atHome.game });
}

export function withoutLapsedAttempt(record: PlayerRecord, key: string, now: number): PlayerRecord {
  const known = record.attempts.get(key);
  if (!known || !hasLapsed(known.game, now)) return record;
  return { ...record, attempts: withoutRow(record.attempts, key) };
}

export function withAttempt(record: PlayerRecord, attempt: Attempt): PlayerRecord {
  const [key, { game }] = [puzzleKey(attempt), attempt];
  const attempts = withRow(withRoomFor(record.attempts, attempt), key, attempt);
  if (game.status === 'playing') return { ...record, attempts };
  return { ...record, attempts, results: { ...record.results, [key]: resultOf(game) } };
}

/** Counted, not dated: a wrong clock must not make today's attempt look old. */
function withRoomFor(attempts: Table<Attempt>, attempt: Attempt): Table<Attempt> {
  if (attempts.has(puzzleKey(attempt))) return attempts;
  const others = [...attempts.values()].filter(({ language }) => language === attempt.language);
  const old = others.sort((a, b) => b.puzzle - a.puzzle).slice(DAYS_IN_PLAY);
  return withoutRows(attempts, (each) => old.includes(each));
}

function resultOf(game: Game): number {
  if (game.status === 'lost') return 0;
  return game.guesses.length;
}

/** Whether an attempt could still be finished somewhere. */
export function isInPlay(attempt: Attempt | undefined, now: number): boolean {
  const game = attempt?.game;
  return game?.status === 'playing' && now < game.startsAt + DAYS_IN_PLAY * DAY_SECONDS * 1000;
}
