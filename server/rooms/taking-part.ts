import { withoutRows } from '../base/table.ts';
import type { Game } from '../games/rules.ts';
import { mayPlay } from './days/settling.ts';
import { withTable, type Room } from './room.ts';
import type { DailyRound, Entry, LiveRound } from './round.ts';
import {
  dailyRounds,
  entriesOf,
  entryId,
  gameOf,
  gamesOf,
  playersAt,
  runningRound,
} from './rounds.ts';
import { requireLiveRound, withRound, type PlayerGame, type Turn } from './rounds.ts';
import { isAway, onlinePlayers, RELOAD_GRACE_MS } from './seats/presence.ts';

// One rule for every live game with others. A player takes part if they have made a move in the word.
// So does anyone else who is online, unless they sit the game out or are busy with a day's word
// or a challenge.
// The rest have a board, on which they may join in. Until they do, they are not waited for, and are
// in no result: they neither win nor count as beaten.

/** With the grace that everyone has, this makes a minute: time to unlock a phone. */
export const EXTRA_WAIT_MS = 60_000 - RELOAD_GRACE_MS;

/** Whether someone who has no game in the round may be given one. */
export function mayEnter(room: Room, round: LiveRound, playerId: string): boolean {
  const { setterId, watcherId, leavers = [], language, puzzle } = round;
  if (playerId === setterId || playerId === watcherId || leavers.includes(playerId)) return false;
  if (puzzle === undefined) return true;
  // A replay would be free guesses at a day that they can still play.
  const day = dailyRounds(room).find(
    (each) => each.puzzle === puzzle && each.language === language,
  );
  return !mayPlay(room, playerId, puzzle, day);
}

export function isBusy(room: Room, playerId: string): boolean {
  return latestDailyGame(room, playerId)?.status === 'playing' || isAtChallenge(room, playerId);
}

function latestDailyGame(room: Room, playerId: string): Game | undefined {
  let latest: DailyRound | undefined;
  for (const round of room.rounds.values()) {
    if (round.type !== 'daily' || round.puzzle <= (latest?.puzzle ?? -Infinity)) continue;
    if (gameOf(room, round.id, playerId)) latest = round;
  }
  return latest && gameOf(room, latest.id, playerId);
}

export function isAtChallenge({ opened, challengeEntries }: Room, boardId: string): boolean {
  const roundId = opened.get(boardId)?.[0];
  if (!roundId) return false;
  return challengeEntries.get(entryId({ roundId, boardId }))?.game.status === 'playing';
}

function isWilling(room: Room, { match }: LiveRound, playerId: string): boolean {
  return match.attendance?.[playerId] ?? !isBusy(room, playerId);
}

/** Those who are online and have no game in the round yet, the willing first. */
export function newcomers(room: Room, round: LiveRound): string[] {
  const willingness = (id: string): number => Number(isWilling(room, round, id));
  return onlinePlayers(room)
    .filter((id) => !gameOf(room, round.id, id) && mayEnter(room, round, id))
    .sort((a, b) => willingness(b) - willingness(a));
}

/** On a shared board, a member's moves are their votes and their pass. */
export function hasMoved({ boards }: LiveRound, { playerId, game }: PlayerGame): boolean {
  if (!boards) return game.guesses.length > 0 || game.status !== 'playing';
  return [game.voters ?? game.authors, game.passed].some((ids) => ids?.includes(playerId));
}

export function takesPart(room: Room, round: LiveRound, played: PlayerGame, time: number): boolean {
  if (isAway(room, played.playerId, time)) return false;
  return hasMoved(round, played) || isWilling(room, round, played.playerId);
}

function isAwaited(room: Room, round: LiveRound, played: PlayerGame, now: number): boolean {
  if (hasMoved(round, played)) return takesPart(room, round, played, now - EXTRA_WAIT_MS);
  return takesPart(room, round, played, now);
}

/** The same round if nobody's absence has changed. */
export function withAbsences(room: Room, round: LiveRound, now: number): LiveRound {
  if (round.options.alone) return round;
  const absent = gamesOf(room, round)
    .filter((played) => played.game.status === 'playing' && !isAwaited(room, round, played, now))
    .map(({ playerId }) => playerId);
  if (absent.join() === (round.match.absent ?? []).join()) return round;
  return { ...round, match: { ...round.match, absent } };
}

export function withAbsencesNoted(room: Room, now: number): Room {
  return withRound(room, withAbsences(room, requireLiveRound(room), now));
}

/** When the room stops waiting for each player who has begun and gone offline. */
export function departures(room: Room): number[] {
  const times: number[] = [];
  room.seats.forEach(({ awayAt }) => awayAt !== undefined && times.push(awayAt + EXTRA_WAIT_MS));
  return times;
}

/** Those who were dealt a game, have made no move in it, and are not taking part. */
function bystanders(room: Room, round: LiveRound, time: number): string[] {
  return gamesOf(room, round)
    .filter((played) => !hasMoved(round, played) && !takesPart(room, round, played, time))
    .map(({ playerId }) => playerId);
}

/** Takes players out of a word as if they had never been dealt it. */
export function leaveOut(room: Room, round: LiveRound, playerIds: readonly string[]): Room {
  if (playerIds.length === 0) return withRound(room, round);
  const isUnplayed = (entry: Entry): boolean =>
    entry.roundId === round.id && playersAt(round, entry).every((id) => playerIds.includes(id));
  const staying = entriesOf(room, round.id).filter(
    (each) => isUnplayed(each) && hasPoints(round, each),
  );
  const entries = withoutRows(room.entries, (each) => isUnplayed(each) && !staying.includes(each));
  const entrants = round.entrants && round.entrants - playerIds.length;
  const left = { ...benched(round, playerIds, staying), entrants };
  return withRound(withTable(room, 'entries', entries), left);
}

/** A team that scored in an earlier word stays in the match's table, unranked in this one. */
function hasPoints({ match }: LiveRound, { boardId }: Entry): boolean {
  return (match.teamPoints?.[Number(boardId) - 1] ?? 0) > 0;
}

/** A team keeps its members' places for the next word. */
function benched(round: LiveRound, playerIds: readonly string[], staying: Entry[]): LiveRound {
  if (!round.boards) return round;
  const lineup = Object.entries(round.boards);
  const bench = lineup.filter(([id]) => playerIds.includes(id));
  const boards = lineup.filter(
    ([id, team]) => !playerIds.includes(id) || staying.some(({ boardId }) => boardId === team),
  );
  return { ...round, boards: Object.fromEntries(boards), bench: Object.fromEntries(bench) };
}

/** Ends the word's waiting. Whoever made a move is expected for the next, unless they sit out. */
export function closeField(room: Room, round: LiveRound, now: number): Room {
  if (round.options.alone) return withRound(room, round);
  const movers = gamesOf(room, round).filter((played) => hasMoved(round, played));
  const sittingOut = Object.entries(round.match.attendance ?? {}).filter(([, said]) => !said);
  const expected = movers.map(({ playerId }) => [playerId, true] as const);
  const attendance = Object.fromEntries([...expected, ...sittingOut]);
  const match = { ...round.match, attendance, absent: undefined };
  return leaveOut(room, { ...round, match }, bystanders(room, round, now));
}

/** A guess at a day's word makes a player busy again, though they had joined the live game. */
export function afterDailyGuess(before: Room, room: Room, { roundId, playerId }: Turn): Room {
  const round = runningRound(room);
  const turnsIn = (state: Room): unknown => gameOf(state, roundId, playerId)?.guesses.length;
  if (!round?.match.attendance?.[playerId] || turnsIn(before) === turnsIn(room)) return room;
  const others = Object.entries(round.match.attendance).filter(([id]) => id !== playerId);
  const attendance = Object.fromEntries(others);
  return withRound(room, { ...round, match: { ...round.match, attendance } });
}

/** A running round that holds the room. One played alone, or by nobody, can be replaced. */
export function groupRound(room: Room): LiveRound | undefined {
  const round = runningRound(room);
  if (!round || round.options.alone || gamesOf(room, round).length === 0) return undefined;
  return round;
}

/** Those who are playing a running game with others, or have started it to watch. */
export function playersInGame(room: Room): ReadonlySet<string> {
  const round = groupRound(room);
  if (!round) return new Set();
  const dealt = gamesOf(room, round).map(({ playerId }) => playerId);
  const playing = dealt.filter((id) => !round.match.absent?.includes(id));
  return new Set(playing.concat(round.setterId ?? round.watcherId ?? []));
}
