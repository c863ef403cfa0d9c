import { refuse } from '../../shared/errors.ts';
import { compareGames } from '../../shared/game-views.ts';
import type { Mode, RoundOptions } from '../../shared/room-views.ts';
import type { Challenge } from '../games/challenge.ts';
import { forfeit } from '../games/game.ts';
import { requireHost } from './host.ts';
import { isAway, onlinePlayers } from './presence.ts';
import type { LiveRound, Match, Room } from './room.ts';
import { afterCountdown, enter, entriesOf, liveRound, rankedEntries } from './rounds.ts';
import { withGame, withoutRound, withRound, type RankedEntry } from './rounds.ts';

const PAUSE_MS = 5_000;
const DEFAULT_SECONDS: Record<Mode, number> = {
  daily: 300,
  random: 180,
  custom: 300,
  hangman: 600,
};

/** Every live round belongs to a match, if only a match of one word. */
export interface MatchStart {
  id: string;
  by: string;
  options: RoundOptions;
  challenges: readonly Challenge[];
  puzzle?: number;
  setterId?: string;
}

type Series = Pick<LiveRound, 'options' | 'match' | 'puzzle' | 'setterId'>;

export function matchRoundId(matchId: string, number: number): string {
  return `${matchId}-${number}`;
}

export function startMatch(room: Room, start: MatchStart, now: number): Room {
  const { id, by, options, challenges, puzzle, setterId } = start;
  requireHost(room, by);
  // A game played alone has no deadline, and would otherwise hold the room for ever.
  const running = runningRound(room);
  if (running && !running.options.alone) refuse('round_in_progress');
  const match = { id, number: 0, of: challenges.length, points: {}, upcoming: challenges };
  const startsAt = afterCountdown(now, options.countdownSeconds);
  const opened = openNextRound(room, { options, match, puzzle, setterId }, startsAt);
  if (!options.alone || setterId) return opened;
  return enter(opened, matchRoundId(id, 1), [by], { startsAt, options });
}

export function stopMatch(room: Room, by: string, now: number): Room {
  requireHost(room, by);
  const round = runningRound(room) ?? refuse('not_playing');
  const { id, number, points } = round.match;
  const last = { ...round, match: { id, number, of: number, points, upcoming: [] } };
  if (round.phase === 'finished') return withRound(room, last);
  return finishRound(room, last, now);
}

export function advanceMatch(room: Room, now: number): Room {
  return [endPause, admitPlayers, endRound].reduce((next, step) => {
    const round = runningRound(next);
    if (!round) return next;
    return step(next, round, now);
  }, room);
}

/** The live round, while it is being played or another word is to follow it. */
function runningRound(room: Room): LiveRound | undefined {
  const round = liveRound(room);
  if (round?.phase === 'finished' && round.match.nextAt === undefined) return undefined;
  return round;
}

function deadlineOf({ seconds, alone, mode }: RoundOptions, startsAt: number): number | undefined {
  if (alone && !seconds) return undefined;
  return startsAt + Math.round((seconds ?? DEFAULT_SECONDS[mode]) * 1000);
}

function openNextRound(room: Room, series: Series, startsAt: number): Room {
  const { options, puzzle, setterId } = series;
  const [challenge = refuse('too_few_words'), ...upcoming] = series.match.upcoming;
  const match: Match = { ...series.match, number: series.match.number + 1, upcoming };
  const id = matchRoundId(match.id, match.number);
  const times = { startsAt, endsAt: deadlineOf(options, startsAt) };
  const round = { id, options, puzzle, setterId, challenge, ...times };
  const cleared = withoutLiveRound(room);
  return withRound(cleared, {
    ...round,
    phase: 'countdown',
    match: { ...match, nextAt: undefined },
  });
}

function withoutLiveRound(room: Room): Room {
  const round = liveRound(room);
  if (!round) return room;
  return withoutRound(room, round.id);
}

/** The next word waits for someone to play it, so that a restart burns through no match. */
function endPause(room: Room, round: LiveRound, now: number): Room {
  if (now < (round.match.nextAt ?? Infinity) || onlinePlayers(room).length === 0) return room;
  const opened = openNextRound(room, round, now);
  if (!round.options.alone) return opened;
  const { id, number } = round.match;
  const players = entriesOf(room, round.id).map((entry) => entry.playerId);
  return enter(opened, matchRoundId(id, number + 1), players, { ...round, startsAt: now });
}

/** Latecomers play on the round's clock, so arriving late is no advantage. */
function admitPlayers(room: Room, round: LiveRound, now: number): Room {
  const isClosed = round.phase === 'finished' || now >= (round.endsAt ?? Infinity);
  if (isClosed || round.options.alone) return room;
  if (entriesOf(room, round.id).length === room.seats.size) return room;
  const mayPlay = (id: string): boolean => id !== round.setterId && !round.leavers?.includes(id);
  return enter(room, round.id, onlinePlayers(room).filter(mayPlay), round);
}

function endRound(room: Room, round: LiveRound, now: number): Room {
  if (round.phase === 'finished') return room;
  if (round.endsAt !== undefined && now >= round.endsAt) {
    return finishRound(room, round, round.endsAt);
  }
  const present = entriesOf(room, round.id).filter(({ playerId }) => !isAway(room, playerId, now));
  if (present.length === 0 || present.some(({ game }) => game.status === 'playing')) return room;
  return finishRound(room, round, now);
}

function finishRound(room: Room, round: LiveRound, now: number): Room {
  const ended = entriesOf(room, round.id).reduce(
    (next, { playerId, game }) => withGame(next, round.id, playerId, forfeit(game, now)),
    room,
  );
  const match = { ...round.match, points: addPoints(round.match, rankedEntries(ended, round)) };
  if (match.upcoming.length > 0) match.nextAt = now + PAUSE_MS;
  return withRound(ended, { ...round, phase: 'finished', match });
}

function addPoints({ points }: Match, entries: RankedEntry[]): Match['points'] {
  const totals = entries.map((entry): [string, number] => [
    entry.playerId,
    (points[entry.playerId] ?? 0) + pointsFor(entry, entries),
  ]);
  return { ...points, ...Object.fromEntries(totals) };
}

/** A solver earns one point, and one more for each player beaten. */
function pointsFor(entry: RankedEntry, all: RankedEntry[]): number {
  if (entry.game.status !== 'won') return 0;
  return 1 + all.filter((other) => compareGames(entry, other) < 0).length;
}
