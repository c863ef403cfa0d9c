import {
  NO_STANDING,
  type Outcome,
  type Places,
  type Standing,
} from '../../../shared/outcome-views.ts';
import { byId } from '../../base/objects.ts';
import { rulesOf } from '../../games/secret.ts';
import { outcomeAt } from '../challenges/scorecards.ts';
import { isSettled } from '../days/settling.ts';
import type { Room } from '../room.ts';
import type { DailyRound, LiveRound, Round } from '../round.ts';
import { entriesOf, gamesOf, runningRound } from '../rounds.ts';
import { awardsOf } from './awards.ts';
import { placesOf, sidesByGame, sidesByPoints } from './places.ts';

// The result of a round. It is worked out from the room, once for each state, and is never stored.

export interface Result {
  readonly outcome: Outcome;
  readonly standing: Standing;
}

const results = new WeakMap<Room, Map<Round, Result>>();
const latest = new WeakMap<Round, { grounds: unknown[]; result: Result }>();

export function resultOf(room: Room, round: Round): Result {
  const known = results.get(room);
  const remembered = known?.get(round);
  if (remembered) return remembered;
  const result = recall(room, round);
  results.set(room, (known ?? new Map<Round, Result>()).set(round, result));
  return result;
}

/** Most guesses change no result, not even of their own round. */
function recall(room: Room, round: Round): Result {
  if (round.type === 'challenge' || (round.type === 'live' && round.phase === 'finished'))
    return decide(room, round);
  const [grounds, known] = [groundsOf(room, round), latest.get(round)];
  const isSame = (ground: unknown, at: number): boolean => ground === grounds[at];
  if (known?.grounds.length === grounds.length && known.grounds.every(isSame)) return known.result;
  const result = decide(room, round);
  latest.set(round, { grounds, result });
  return result;
}

/** All that the result of a day, or of a word in play, depends on. */
function groundsOf(room: Room, round: Round): unknown[] {
  const { isPlacedAtEnd } = rulesOf(round.secret);
  const games = entriesOf(room, round.id).map((entry) => {
    if (isPlacedAtEnd && entry.game.status === 'playing') return entry.boardId;
    return entry;
  });
  return [room.info, room.seats, room.rounds, ...games];
}

function decide(room: Room, round: Round): Result {
  const standing = standingOf(room, round);
  if (round.type === 'challenge') return { standing, outcome: outcomeAt(room, round) };
  const waiting = Object.keys(standing.awaited).length > 0;
  const { settled, podium } = progressOf(room, round, waiting);
  const outcome = { leaders: leadersOf(round, standing), settled, waiting, podium, awards: [] };
  if (!podium) return { standing, outcome };
  return { standing, outcome: { ...outcome, awards: awardsOf(room, round, standing.matchPlaces) } };
}

function standingOf(room: Room, round: Round): Standing {
  const places = placesOf(sidesByGame(room, round));
  const standing = { ...NO_STANDING, places, awaited: awaitedIn(room, round) };
  if (round.type === 'challenge' && round.options.list) return { ...standing, places: {} };
  if (round.type !== 'live') return standing;
  const { match, boards, evening } = round;
  if (isMatch(round))
    standing.matchPlaces = placesOf(sidesByPoints(match.points, boards, match.tiebreak));
  if (evening && evening.games > 1 && !runningRound(room))
    standing.eveningPlaces = placesOf(sidesByPoints(evening.points));
  return standing;
}

function leadersOf(round: Round, { places, matchPlaces }: Standing): string[] {
  if (isMatch(round)) return firstOf(matchPlaces);
  return firstOf(places);
}

function firstOf(places: Places): string[] {
  return Object.keys(places)
    .filter((id) => places[id] === 1)
    .sort();
}

function isMatch(round: Round): boolean {
  return round.type === 'live' && round.match.of > 1;
}

function absentFrom(round: Round): readonly string[] | undefined {
  if (round.type === 'daily') return round.absent;
  if (round.type === 'live') return round.match.absent;
  return undefined;
}

function awaitedIn(room: Room, round: Round): Standing['awaited'] {
  const absent = new Set(absentFrom(round));
  const awaited = byId<true>();
  for (const { playerId, game } of gamesOf(room, round)) {
    if (game.status === 'playing' && !absent.has(playerId)) awaited[playerId] = true;
  }
  return awaited;
}

function progressOf(
  room: Room,
  round: DailyRound | LiveRound,
  waiting: boolean,
): Pick<Outcome, 'settled' | 'podium'> {
  if (round.type === 'live') return { settled: !runningRound(room), podium: !runningRound(room) };
  const hasFinisher = gamesOf(room, round).some(({ game }) => game.status !== 'playing');
  return { settled: isSettled(room, round.puzzle), podium: !waiting && hasFinisher };
}
