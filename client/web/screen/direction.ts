import { DAY_MS, isTodaySomewhere } from '../../../shared/puzzle-dates.ts';
import type { RoomView } from '../../../shared/room-views.ts';
import type { RoundView } from '../../../shared/round-views.ts';
import { hasFinished, hasPodium, racersOf } from '../../ranking.ts';
import {
  dailyRound,
  endedAt,
  hasLanes,
  isBetweenWords,
  isRunning,
  liveRound,
} from '../../rounds.ts';

// Which scene the big screen shows. It follows the game that the room is playing.

/** A last word has the screen for this long before the finale. */
const REVEAL_MS = 8_000;
const FINALE_MS = 10 * 60_000;
/** A day's race has no end that anyone called, so its finale is short. */
const DAYS_FINALE_MS = 4 * 60_000;

export type Scene =
  | { name: 'race' | 'reveal' | 'finale' | 'rest'; round: RoundView }
  | { name: 'lobby'; round?: undefined };

function isGroupsGame(room: RoomView, round: RoundView): boolean {
  return !round.options.alone || room.players.filter(({ online }) => online).length < 2;
}

function runningScene(round: RoundView): Scene {
  if (isBetweenWords(round)) return { name: 'reveal', round };
  return { name: 'race', round };
}

function daysOf({ rounds }: RoomView): RoundView[] {
  return rounds.filter(({ match, challenge }) => !match && !challenge);
}

/** Whether anyone has begun a day's word since a game ended. */
function hasRoomMovedOn(room: RoomView, since: number): boolean {
  const games = daysOf(room).flatMap((round) => Object.values(round.games));
  return games.some(({ startsAt }) => startsAt > since);
}

function isStillNews(room: RoomView, round: RoundView, now: number): boolean {
  const ended = endedAt(round);
  const isOfToday = ended > room.today.endsAt - DAY_MS || now - ended < DAYS_FINALE_MS;
  return now - ended < FINALE_MS && isOfToday && !hasRoomMovedOn(room, ended);
}

function sceneOfDay(room: RoomView, now: number): Scene {
  const days = daysOf(room);
  const racing = days.findLast((round) => round.outcome.waiting);
  if (racing) return { name: 'race', round: racing };
  const won = days.findLast(
    (round) => now - endedAt(round) < DAYS_FINALE_MS && hasPodium(room, round),
  );
  if (won) return { name: 'finale', round: won };
  const today = dailyRound(room);
  if (today && racersOf(room, today).some(hasFinished)) return { name: 'rest', round: today };
  return { name: 'lobby' };
}

export function sceneOf(room: RoomView, now: number): Scene {
  const live = liveRound(room);
  if (!live || !isGroupsGame(room, live)) return sceneOfDay(room, now);
  if (isRunning(live)) return runningScene(live);
  if (!isStillNews(room, live, now)) return sceneOfDay(room, now);
  if (!hasLanes(live) && now - endedAt(live) < REVEAL_MS) return { name: 'reveal', round: live };
  return { name: 'finale', round: live };
}

/** Whoever set the screen up may have finished today's word; those who look at it may not have. */
export function isSafeToShow({ match, phase, puzzle, startsAt }: RoundView): boolean {
  if (puzzle !== undefined && isTodaySomewhere(puzzle, startsAt)) return false;
  return match !== undefined && phase === 'finished';
}
