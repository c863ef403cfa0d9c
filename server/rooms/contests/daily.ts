import { refuse } from '../../../shared/errors.ts';
import type { Move } from '../../games/game.ts';
import type { Game } from '../../games/rules.ts';
import {
  dailyRoundId,
  hasBegun,
  hideAttempt,
  keepAttempt,
  requireOpen,
  roundOfCopy,
  todaysPuzzle,
} from '../days/attempts.ts';
import { earliestDay, mayFinish, todayOf } from '../days/dates.ts';
import { spoilsOnlookers } from '../days/secrecy.ts';
import { idleTimes } from '../outcome/idle.ts';
import { requireMayStart } from '../seats/host.ts';
import { onlinePlayers } from '../seats/presence.ts';
import type { Attempt, Room } from '../room.ts';
import type { DailyRound } from '../round.ts';
import { entriesOf, gameOf, requireRound, withRound } from '../rounds.ts';
import { requireSeat } from '../seats/seats.ts';
import type { Contest, Start } from './contest.ts';
import { newOwnGame, ownClock } from './own-clock.ts';
import { isAtChallenge, playersInGame } from '../taking-part.ts';

/** Whose clock a start begins: the sender's, or that of everyone on their day who is free. */
export function startersOf(room: Room, { by, options }: Start): string[] {
  requireSeat(room, by);
  if (options.alone) return yetToBegin(room, [by]);
  requireMayStart(room, by);
  const inGame = playersInGame(room);
  const isFree = (id: string): boolean => {
    if (id === by) return options.hostPlays !== false;
    if (inGame.has(id) || isAtChallenge(room, id)) return false;
    return todayOf(room, id).puzzle === todayOf(room, by).puzzle;
  };
  return yetToBegin(room, onlinePlayers(room).filter(isFree));
}

export function yetToBegin(room: Room, playerIds: readonly string[]): string[] {
  const isFresh = (id: string): boolean =>
    !hasBegun(room, dailyRoundId(todaysPuzzle(room, id)), id);
  return playerIds.filter((id) => room.seats.has(id) && isFresh(id));
}

/** What a starter's attempt will be, unless they have already begun one in another room. */
export function newAttempt(room: Room, request: Start, now: number): Attempt {
  const { options, language, puzzle = 0 } = request;
  const [secret = refuse('wordle_off')] = request.secrets;
  return { language, puzzle, secret, game: newOwnGame(options, now), home: room.info.code };
}

function start(room: Room, request: Start, now: number): Room {
  const { attempts = new Map<string, Attempt>() } = request;
  const started = [...attempts].reduce((next, [id, each]) => keepAttempt(next, id, each), room);
  const round = started.rounds.get(daily.firstRoundId(request));
  const startsAt = Math.max(now, ...[...attempts.values()].map(({ game }) => game.startsAt));
  if (!round || startsAt === now || isUnderWay(room, round.id)) return started;
  return withRound(started, { ...round, startsAt, phase: 'countdown' });
}

/** A latecomer's countdown is the round's too, unless someone present is already guessing. */
function isUnderWay(room: Room, roundId: string): boolean {
  return onlinePlayers(room).some((id) => gameOf(room, roundId, id)?.status === 'playing');
}

function play(room: Room, round: DailyRound, playerId: string, move: Move, now: number): Room {
  requireOpen(room);
  if (roundOfCopy(room, round.id, playerId)) refuse('stale_turn');
  return ownClock.play(room, round, playerId, move, now);
}

/** A day's round is over once it is nobody's today, and no game in it can be finished. */
function advance(room: Room, round: DailyRound): Room {
  if (round.puzzle >= earliestDay(room)) return reopened(room, round);
  const open = entriesOf(room, round.id).some(
    ({ game, boardId }) => game.status === 'playing' && mayFinish(room, boardId, round.puzzle),
  );
  if (open === (round.phase !== 'finished')) return room;
  if (open) return withRound(room, { ...round, phase: 'playing' });
  return withRound(room, { ...round, phase: 'finished' });
}

/** Someone has come from the west, or the clock has been put right. */
function reopened(room: Room, round: DailyRound): Room {
  if (round.phase !== 'finished') return room;
  return withRound(room, { ...round, phase: 'playing' });
}

/** A game in play is no result yet, so it comes back with its player. */
function leave(room: Room, round: DailyRound, playerId: string, keepResults: boolean): Room {
  const game = gameOf(room, round.id, playerId);
  if (game?.status === 'playing') return hideAttempt(room, playerId, round);
  if (keepResults || !game) return room;
  const erased = [...(round.erased ?? []), playerId];
  return withRound(hideAttempt(room, playerId, round), { ...round, erased });
}

/** Today's word: open all day, with each player on a clock of their own. */
export const daily: Contest<DailyRound> = {
  ...ownClock,
  options: { countdownSeconds: 'public', hard: 'public', strict: 'public', alone: 'public' },
  suits: (_options, isToday) => isToday,
  firstRoundId: ({ language, puzzle = 0 }) => dailyRoundId({ language, puzzle }),
  start,
  play,
  advance,
  deadlines: idleTimes,
  isRevealed: (room, round, viewer) =>
    (ownClock.isRevealed(room, round, viewer) || viewer.hasFinished(round)) &&
    !spoilsOnlookers(room, viewer, round),
  leave,
};

/** The round, if this player may give it a bot: a day's own round that they are playing. */
export function roundForBot(room: Room, roundId: string, playerId: string): DailyRound {
  const round = requireRound(room, roundId);
  if (round.type !== 'daily' || !gameOf(room, roundId, playerId)) refuse('not_playing');
  return round;
}

export function addBot(room: Room, roundId: string, bot: Game): Room {
  const round = requireRound(room, roundId);
  if (round.type !== 'daily' || round.bot) return room;
  return withRound(room, { ...round, bot });
}
