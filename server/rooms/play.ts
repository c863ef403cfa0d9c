import { refuse } from '../../shared/errors.ts';
import type { Sight } from '../../shared/round-commands.ts';
import { giveUp } from '../games/game.ts';
import { withoutChallenger } from './challenges/members.ts';
import { firstWords, stageFor } from './challenges/words.ts';
import type { Contest, Outage, Start } from './contests/contest.ts';
import { contestOf, liveContestOf } from './contests/contests.ts';
import { withoutNotesOf, withoutStrayNotes } from './notes/notes.ts';
import { withoutEveningOf } from './outcome/points.ts';
import { HAS_PASSED } from './controls.ts';
import { afterOutage, withDaysResumed } from './outages.ts';
import { afterDailyGuess, hasMoved } from './taking-part.ts';
import { keepAttempt } from './days/attempts.ts';
import { nextMidnight } from './days/dates.ts';
import { turnCalendar } from './days/days.ts';
import { nextLapse, withoutLapsed } from './days/lapse.ts';
import { abandonedAt, requireHost, settleHost, settleOwner } from './seats/host.ts';
import { withLeaverReported, withNewReport, withoutReportOn } from './history/report.ts';
import { type Attempt, type Room, withInfo } from './room.ts';
import { withIdle } from './outcome/idle.ts';
import type { Round } from './round.ts';
import { gameOf, requireRound, runningRound, withRound, type Turn } from './rounds.ts';
import { withoutOldRequests } from './seats/requests.ts';
import { withoutSeat } from './seats/seats.ts';

// What can happen to a room's rounds. Each round's own contest decides the result.

function allRounds(room: Room): Round[] {
  const rounds = [...room.rounds.values()];
  if (room.challenges.size === 0) return rounds;
  return [...rounds, ...firstWords(room)];
}

/** Whoever starts a live game runs it. Today's word needs no host. */
export function startRound(room: Room, contest: Contest, start: Start, now: number): Room {
  const started = contest.start(room, start, now);
  if (runningRound(started)?.match.id !== start.id) return started;
  return withInfo(withReportOpened(started, start, now), {
    hostId: start.by,
    hostAwaySince: undefined,
  });
}

function withReportOpened(room: Room, { id, listName = '', options }: Start, now: number): Room {
  if (!options.list) return room;
  const summary = { id, name: listName, mode: options.mode, startedAt: now };
  return withNewReport(room, summary, options.alone);
}

export function playMove(room: Room, turn: Turn, now: number): Room {
  const round = requireRound(stageFor(room, turn.roundId), turn.roundId);
  const played = contestOf(round).play(room, round, turn.playerId, turn.move, now);
  if (round.type !== 'daily') return played;
  return afterDailyGuess(room, played, turn);
}

/** Takes in a move at a day's word that was played in the room where its game began. */
export function withMoveFromHome(room: Room, turn: Turn, played: Attempt): Room {
  return afterDailyGuess(room, keepAttempt(room, turn.playerId, played), turn);
}

/** `stop` ends the live game. `next` ends the word in play, or else the pause after it. */
export function cutShort(
  room: Room,
  by: string,
  control: 'stop' | 'next',
  now: number,
  seen: Sight = {},
): Room {
  if (HAS_PASSED[control](runningRound(room), seen)) return room;
  requireHost(room, by);
  const round = runningRound(room) ?? refuse('not_playing');
  return liveContestOf(round)[control](room, round, now);
}

/** Sitting out gives up a word that has been begun. */
export function attend(room: Room, playerId: string, attending: boolean, now: number): Room {
  const round = runningRound(room) ?? refuse('not_playing');
  if (round.match.attendance?.[playerId] === attending) return room;
  const attendance = { ...round.match.attendance, [playerId]: attending };
  const noted = withRound(room, { ...round, match: { ...round.match, attendance } });
  const game = gameOf(room, round.id, playerId);
  if (attending || !game || !hasMoved(round, { playerId, game })) return noted;
  return playMove(noted, { roundId: round.id, playerId, move: giveUp }, now);
}

/** Frees a seat, and takes its player out of every game that is unfinished or is to be erased. */
export function unseatPlayer(room: Room, playerId: string, keepResults = true): Room {
  if (keepResults && !room.seats.has(playerId)) return room;
  const leave = (next: Room, round: Round): Room => {
    if (keepResults && round.type === 'live' && !runningRound(room)) return next;
    return contestOf(round).leave(next, round, playerId, keepResults);
  };
  const gone = allRounds(room).reduce(leave, withLeaverReported(room, playerId));
  const left = withoutSeat(gone, playerId, keepResults);
  if (keepResults || !room.info.playedIn) return left;
  const erasing = [...new Set([...room.erasing, playerId])];
  const erasers = [withoutNotesOf, withoutChallenger, withoutEveningOf, withoutReportOn];
  return { ...erasers.reduce((next, erase) => erase(next, playerId), left), erasing };
}

/** Applies all that time and absence have decided by `now`. The same room if there is nothing. */
export function advance(room: Room, now: number): Room {
  const owned = settleOwner(turnCalendar(withoutLapsed(withoutOldRequests(room, now), now), now));
  const step = (next: Room, round: Round): Room => contestOf(round).advance(next, round, now);
  const stepped = allRounds(owned).reduce(step, owned);
  const hosted = settleHost(withIdle(withoutStrayNotes(stepped), now), now);
  if (now < (abandonedAt(hosted) ?? Infinity)) return endCountdowns(hosted, now);
  return advance(cutShort(hosted, hosted.info.hostId, 'stop', now), now);
}

/** Call this before `advance`, which would count the outages as time played. */
export function afterOutages(room: Room, outages: readonly Outage[]): Room {
  return outages.reduce(withDaysResumed, outages.reduce(afterOutage, room));
}

function endCountdowns(room: Room, now: number): Room {
  return [...room.rounds.values()]
    .filter((round) => round.phase === 'countdown' && now >= round.startsAt)
    .reduce((next, round) => withRound(next, { ...round, phase: 'playing' }), room);
}

/** The first moment after `since` at which `advance` may have something to do. */
export function nextDeadline(room: Room, since: number): number {
  let next = Math.min(nextMidnight(room), nextLapse(room));
  const note = (at = Infinity): void => {
    if (at > since && at < next) next = at;
  };
  room.seats.forEach(({ awayAt }) => note(awayAt));
  for (const round of allRounds(room)) {
    note(round.startsAt);
    contestOf(round).deadlines(room, round).forEach(note);
  }
  note(abandonedAt(room));
  return next;
}
