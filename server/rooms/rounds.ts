import { refuse } from '../../shared/errors.ts';
import { compareGames } from '../../shared/game-views.ts';
import type { Ranking } from '../../shared/room-views.ts';
import { rulesOf } from '../games/challenge.ts';
import { newGame } from '../games/game.ts';
import type { Game } from '../games/rules.ts';
import { withInfo, withTable } from './room.ts';
import type { DailyRound, Entry, LiveRound, Room, Round } from './room.ts';
import { withoutRows, withRow } from '../table.ts';

export type RankedEntry = Entry & { order: number[] };

export function isLive(round: Round): round is LiveRound {
  return round.match !== undefined;
}

export function isDaily(round: Round): round is DailyRound {
  return !isLive(round);
}

export function liveRound(room: Room): LiveRound | undefined {
  return [...room.rounds.values()].find(isLive);
}

export function dailyRounds(room: Room): DailyRound[] {
  return [...room.rounds.values()].filter(isDaily);
}

export function requireRound(room: Room, roundId: string): Round {
  return room.rounds.get(roundId) ?? refuse('not_playing');
}

export function withRound(room: Room, round: Round): Room {
  const next = withTable(room, 'rounds', withRow(room.rounds, round.id, round));
  if (room.info.playedIn) return next;
  return withInfo(next, { playedIn: true });
}

export function withoutRound(room: Room, roundId: string): Room {
  const rounds = withoutRows(room.rounds, (round) => round.id === roundId);
  const entries = withoutRows(room.entries, (entry) => entry.roundId === roundId);
  return { ...room, rounds, entries };
}

function entryId(roundId: string, playerId: string): string {
  return `${roundId}/${playerId}`;
}

export function entryOf(room: Room, roundId: string, playerId: string): Entry | undefined {
  // Asked for each spectator at each update, and far cheaper than making the id.
  if (!room.seats.has(playerId)) return undefined;
  return room.entries.get(entryId(roundId, playerId));
}

export function gameOf(room: Room, roundId: string, playerId: string): Game | undefined {
  return entryOf(room, roundId, playerId)?.game;
}

export function withGame(room: Room, roundId: string, playerId: string, game: Game): Room {
  if (gameOf(room, roundId, playerId) === game) return room;
  const entry = { roundId, playerId, game };
  return { ...room, entries: withRow(room.entries, entryId(roundId, playerId), entry) };
}

/** Gives a fresh game to each of these players who has none in the round. */
export function enter(
  room: Room,
  roundId: string,
  playerIds: readonly string[],
  { startsAt, options }: Pick<Round, 'startsAt' | 'options'>,
): Room {
  const game = newGame(startsAt, options.hard);
  return playerIds
    .filter((playerId) => !gameOf(room, roundId, playerId))
    .reduce((next, playerId) => withGame(next, roundId, playerId, game), room);
}

export function entriesOf(room: Room, roundId: string): Entry[] {
  return [...room.entries.values()].filter((entry) => entry.roundId === roundId);
}

export function rankingOf(round: Round): Ranking {
  return round.options.rankBy ?? 'guesses';
}

/** The round's games, best first. */
export function rankedEntries(room: Room, round: Round): RankedEntry[] {
  const rules = rulesOf(round.challenge);
  const orderOf = (game: Game): number[] => rules.order(round.challenge, game, rankingOf(round));
  return entriesOf(room, round.id)
    .map((entry) => ({ ...entry, order: orderOf(entry.game) }))
    .sort(compareGames);
}

export function afterCountdown(now: number, seconds = 3): number {
  return now + Math.round(seconds * 1000);
}
