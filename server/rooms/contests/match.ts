import { refuse } from '../../../shared/errors.ts';
import { MAX_SEATS } from '../../../shared/room-views.ts';
import { forfeit } from '../../games/game.ts';
import { MODES } from '../../games/modes.ts';
import { maySeeDay } from '../days/secrecy.ts';
import { isRunByAnother, requireMayStart } from '../seats/host.ts';
import { isAway, onlinePlayers } from '../seats/presence.ts';
import { withReport } from '../history/report.ts';
import { withPreviousWord } from '../history/review.ts';
import { withoutPickers } from '../picks.ts';
import type { Room } from '../room.ts';
import type { LiveRound, Match } from '../round.ts';
import { entriesOf, gameOf, gamesOf, liveRound, requireLiveRound } from '../rounds.ts';
import { type PlayerGame, withEntry, withoutGames, withoutRound, withRound } from '../rounds.ts';
import { enterBots } from './bots.ts';
import type { Contest, LiveContest, Start, Viewer } from './contest.ts';
import { eveningSoFar, without, withoutPointsOf, withPoints } from '../outcome/points.ts';
import { closeField, groupRound, isBusy } from '../taking-part.ts';

// What live contests share: a match is a series of words, each a round, with a pause between them.

const PAUSE_SECONDS = 5;
const NO_PAUSE = { nextAt: undefined, paused: undefined };
const FRESH_WORD = { ...NO_PAUSE, absent: undefined, hurriedAt: undefined, earned: undefined };
const HURRY_MS = 30_000;

/** What stays the same through a match's words. */
export type Series = Pick<
  LiveRound,
  | 'contest'
  | 'options'
  | 'language'
  | 'match'
  | 'puzzle'
  | 'setterId'
  | 'watcherId'
  | 'bots'
  | 'evening'
>;

export const MATCH_OPTIONS: Contest['options'] = {
  countdownSeconds: 'public',
  hard: 'public',
  strict: 'public',
  alone: 'public',
  date: 'public',
  rounds: 'public',
  seconds: 'public',
  rankBy: 'public',
  hideAll: 'public',
  language: 'public',
  length: 'public',
  list: 'public',
  anyGuess: 'public',
  hostPlays: 'public',
  bots: 'public',
  botStrength: 'public',
  pause: 'public',
  hurry: 'public',
  word: 'secret',
};

export function matchRoundId(matchId: string, number = 1): string {
  return `${matchId}-${number}`;
}

export function newMatch(
  room: Room,
  contest: Series['contest'],
  start: Start,
  now: number,
): Series {
  const { id, by, options, language, secrets, puzzle, bots } = start;
  requireMayStart(room, by);
  if (groupRound(room) || isRunByAnother(room, by)) refuse('round_in_progress');
  const words = { number: 0, of: secrets.length, upcoming: secrets };
  const match = { id, ...words, points: {}, attendance: starterAttends(room, start) };
  const evening = eveningSoFar(room, now);
  return { contest, options, language, match, puzzle, bots, evening, ...roleOf(room, start, now) };
}

/** Starting a game is joining it. */
function starterAttends(room: Room, { by, options }: Start): Match['attendance'] {
  if (options.alone || !isBusy(room, by)) return undefined;
  return { [by]: true };
}

/** Whoever chose the words watches, and so does whoever chose to watch the evening's last game. */
function roleOf(room: Room, { by, options }: Start, now: number): Partial<Series> {
  const watchedLast = eveningSoFar(room, now) !== undefined && liveRound(room)?.watcherId === by;
  const { mode, list, alone, hostPlays = alone || !(list || watchedLast) } = options;
  if (MODES[mode].isChosen || (list && !hostPlays)) return { setterId: by };
  if (!hostPlays) return { watcherId: by };
  return {};
}

export function nextWord(series: Series, startsAt: number, seconds?: number): LiveRound {
  const { contest, options, puzzle, setterId, watcherId, bots, evening } = series;
  const [secret = refuse('too_few_words'), ...upcoming] = series.match.upcoming;
  const number = series.match.number + 1;
  const match = { ...series.match, ...FRESH_WORD, number, upcoming };
  const id = matchRoundId(match.id, number);
  const { language = series.language } = secret;
  const carried = { contest, options, language, puzzle, setterId, watcherId, bots, evening };
  const opening = { type: 'live', phase: 'countdown', startsAt } as const;
  const round = { ...carried, ...opening, id, secret, match };
  if (seconds === undefined) return round;
  return { ...round, endsAt: startsAt + Math.round(seconds * 1000) };
}

export function replaceLiveRound(room: Room, round: LiveRound): Room {
  const noted = withPreviousWord(room, round);
  const cleared = withoutRound(withoutPickers(noted), liveRound(room)?.id ?? round.id);
  return enterBots(withRound(cleared, round), round);
}

function withMatch(room: Room, round: LiveRound, changes: Partial<Match>): Room {
  return withRound(room, { ...round, match: { ...round.match, ...changes } });
}

/** The next word waits for someone to play it, so that an outage uses up no words. */
export function isPauseOver(room: Room, { match }: LiveRound, now: number): boolean {
  return now >= (match.nextAt ?? Infinity) && onlinePlayers(room).length > 0;
}

/** When the word in play ended, if it has: at its time limit, or now that all are done. */
export function endOf(room: Room, round: LiveRound, now: number): number | undefined {
  if (now >= (round.endsAt ?? Infinity)) return round.endsAt;
  const games = gamesOf(room, round);
  const isAwaited = ({ playerId }: PlayerGame): boolean => !round.match.absent?.includes(playerId);
  if (games.some((each) => each.game.status === 'playing' && isAwaited(each))) return undefined;
  if (games.filter(isAwaited).every(({ playerId }) => isAway(room, playerId, now)))
    return undefined;
  return now;
}

/** Cuts the time left, if the host asked for that and most of the awaited boards are finished. */
export function hurried(room: Room, round: LiveRound, now: number): LiveRound {
  const { options, match, endsAt = Infinity } = round;
  if (!options.hurry || endsAt <= now + HURRY_MS) return round;
  const awaited = gamesOf(room, round).filter(({ playerId }) => !match.absent?.includes(playerId));
  const boards = new Map(
    awaited.map(({ playerId, game }) => [round.boards?.[playerId] ?? playerId, game]),
  );
  const finished = [...boards.values()].filter(({ status }) => status !== 'playing');
  if (2 * finished.length <= boards.size) return round;
  return { ...round, endsAt: now + HURRY_MS, match: { ...match, hurriedAt: now } };
}

export function finishWord(dealt: Room, word: LiveRound, now: number): Room {
  const room = withoutPickers(closeField(dealt, word, now));
  const round = requireLiveRound(room);
  const ended = entriesOf(room, round.id)
    .filter(({ game }) => game.status === 'playing')
    .reduce((next, entry) => withEntry(next, { ...entry, game: forfeit(entry.game, now) }), room);
  const finished = { ...withPoints(ended, round, now), phase: 'finished' } as const;
  return withMatch(withReport(ended, round, now), finished, pauseAfter(round, now));
}

function pauseAfter({ match, options }: LiveRound, now: number): Partial<Match> {
  const { pause = PAUSE_SECONDS } = options;
  if (match.upcoming.length === 0) return {};
  if (pause === 'host') return { paused: true };
  return { nextAt: now + Math.round(pause * 1000) };
}

/** The host's controls, for a contest that ends a word with `finish`. */
export function matchControls(finish: LiveContest['stop']): Pick<LiveContest, 'stop' | 'next'> {
  return {
    stop(room, round, now): Room {
      const match = { ...round.match, of: round.match.number, upcoming: [], ...NO_PAUSE };
      if (round.phase === 'finished') return withRound(room, { ...round, match });
      return finish(room, { ...round, match }, now);
    },
    next(room, round, now): Room {
      if (round.phase === 'finished') return withMatch(room, round, { ...NO_PAUSE, nextAt: now });
      return finish(room, round, now);
    },
  };
}

export function leaveMatch(room: Room, round: LiveRound, playerId: string): Room {
  const attendance = without(round.match.attendance ?? {}, playerId);
  const absent = round.match.absent?.filter((id) => id !== playerId);
  const leavers = [...new Set(round.leavers).add(playerId)].slice(-MAX_SEATS);
  const left = withoutGames(room, round.id, [playerId]);
  const picks = round.picks && without(round.picks, playerId);
  const rest = { ...withoutPointsOf(round, playerId), leavers, picks };
  return withMatch(left, rest, { attendance, absent });
}

export function isMatchRevealed(room: Room, round: LiveRound, viewer: Viewer): boolean {
  const status = gameOf(room, round.id, viewer.playerId)?.status;
  if (wouldSpoilDay(room, round, viewer)) return false;
  if (round.phase === 'finished') return true;
  return viewer.role === 'player' && (status !== undefined || round.setterId === viewer.playerId);
}

/** A replayed day may be unfinished for the viewer, or still be today where they live. */
function wouldSpoilDay(room: Room, { language, puzzle }: LiveRound, viewer: Viewer): boolean {
  return puzzle !== undefined && !maySeeDay(room, viewer, { language, puzzle });
}
