import { refuse } from '../../shared/errors.ts';
import { compareGames } from '../../shared/game-views.ts';
import { withoutRow, withoutRows, withRow } from '../base/table.ts';
import { rulesOf } from '../games/secret.ts';
import { newGame, type Move } from '../games/game.ts';
import type { Game } from '../games/rules.ts';
import { withInfo, withTable, type Room } from './room.ts';
import type { DailyRound, Entry, LiveRound, Round } from './round.ts';

export interface PlayerGame {
  readonly playerId: string;
  readonly game: Game;
}

export interface Turn {
  readonly roundId: string;
  readonly playerId: string;
  readonly move: Move;
}

export type RankedGame = PlayerGame & { readonly order: number[] };

export function liveRound(room: Room): LiveRound | undefined {
  for (const round of room.rounds.values()) if (round.type === 'live') return round;
}

export function requireLiveRound(room: Room): LiveRound {
  return liveRound(room) ?? refuse('not_playing');
}

/** The live round, while it is being played or another word is to follow it. */
export function runningRound(room: Room): LiveRound | undefined {
  const round = liveRound(room);
  if (round?.phase !== 'finished' || round.match.paused) return round;
  if (round.match.nextAt === undefined) return undefined;
  return round;
}

export function dailyRounds(room: Room): DailyRound[] {
  const days: DailyRound[] = [];
  room.rounds.forEach((round) => round.type === 'daily' && days.push(round));
  return days;
}

export function requireRound(room: Room, roundId: string): Round {
  return room.rounds.get(roundId) ?? refuse('not_playing');
}

export function withRound(room: Room, round: Round): Room {
  const next = withTable(room, 'rounds', withRow(room.rounds, round.id, withTieRule(room, round)));
  if (room.info.playedIn) return next;
  return withInfo(next, { playedIn: true });
}

/** A round takes the room's rule for ties as it begins. */
function withTieRule({ rounds, info }: Room, round: Round): Round {
  if (rounds.has(round.id) || info.tiesByTime !== false) return round;
  return { ...round, options: { ...round.options, untimed: true } };
}

export function withoutRound(room: Room, roundId: string): Room {
  const entries = withoutRows(room.entries, (entry) => entry.roundId === roundId);
  return { ...room, rounds: withoutRow(room.rounds, roundId), entries };
}

export function entryId({ roundId, boardId }: Omit<Entry, 'game'>): string {
  return `${roundId}/${boardId}`;
}

function boardOf(room: Room, roundId: string, playerId: string): string {
  return room.rounds.get(roundId)?.boards?.[playerId] ?? playerId;
}

export function playersAt({ boards }: Round, { boardId }: Entry): string[] {
  if (!boards) return [boardId];
  return Object.keys(boards).filter((playerId) => boards[playerId] === boardId);
}

/** Entries are looked up many times for each guess, and making an id costs more than the look-up. */
const entryIds = new WeakMap<Round, Map<string, string>>();

function entryIdFor(round: Round, playerId: string): string {
  const ids = entryIds.get(round) ?? new Map<string, string>();
  const known = ids.get(playerId);
  if (known) return known;
  const id = entryId({ roundId: round.id, boardId: round.boards?.[playerId] ?? playerId });
  entryIds.set(round, ids.set(playerId, id));
  return id;
}

export function entryOf(room: Room, roundId: string, playerId: string): Entry | undefined {
  const round = room.rounds.get(roundId);
  if (!round || !room.seats.has(playerId)) return undefined;
  return room.entries.get(entryIdFor(round, playerId));
}

export function gameOf(room: Room, roundId: string, playerId: string): Game | undefined {
  return entryOf(room, roundId, playerId)?.game;
}

export function withEntry(room: Room, entry: Entry): Room {
  return withTable(room, 'entries', withRow(room.entries, entryId(entry), entry));
}

function withGame(room: Room, roundId: string, playerId: string, game: Game): Room {
  const entry = entryOf(room, roundId, playerId);
  if (entry?.game === game) return room;
  return withEntry(room, { roundId, boardId: boardOf(room, roundId, playerId), ...entry, game });
}

export function withoutGames(room: Room, roundId: string, boardIds: readonly string[]): Room {
  const isTheirs = (entry: Entry): boolean =>
    entry.roundId === roundId && boardIds.includes(entry.boardId);
  return withTable(room, 'entries', withoutRows(room.entries, isTheirs));
}

/** Gives a fresh game to each of these players who has none in the round. */
export function enter(
  room: Room,
  { id, startsAt, options }: Pick<Round, 'id' | 'startsAt' | 'options'>,
  playerIds: readonly string[],
): Room {
  const game = newGame(startsAt, options.hard, options.strict);
  return playerIds
    .filter((playerId) => !gameOf(room, id, playerId))
    .reduce((next, playerId) => withGame(next, id, playerId, game), room);
}

export function entriesOf(room: Room, roundId: string): Entry[] {
  const entries: Entry[] = [];
  room.entries.forEach((entry) => entry.roundId === roundId && entries.push(entry));
  return entries;
}

export function isBot(round: Round, id: string): boolean {
  return round.type === 'live' && (round.bots?.some((bot) => bot.id === id) ?? false);
}

/** The games of people. */
export function gamesOf(room: Room, round: Round): PlayerGame[] {
  const games = allGamesOf(room, round);
  if (round.type !== 'live' || !round.bots?.length) return games;
  return games.filter(({ playerId }) => !isBot(round, playerId));
}

/** The games of people and of bots. */
export function allGamesOf(room: Room, round: Round): PlayerGame[] {
  const games: PlayerGame[] = [];
  room.entries.forEach((entry) => {
    if (entry.roundId !== round.id) return;
    if (!round.boards) return games.push({ playerId: entry.boardId, game: entry.game });
    for (const playerId of playersAt(round, entry)) games.push({ playerId, game: entry.game });
  });
  return games;
}

/** The round with the word that this player was dealt in it. */
export function roundAsDealt(round: Round, playerId: string): Round {
  if (round.type !== 'daily' || !round.dealt) return round;
  return { ...round, secret: round.dealt[playerId] ?? round.secret };
}

/** A move that changes its player's board, and nothing else. */
export function playOwnBoard(
  room: Room,
  round: Round,
  playerId: string,
  move: Move,
  now: number,
): Room {
  const entry = entryOf(room, round.id, playerId) ?? refuse('not_playing');
  const game = move(roundAsDealt(round, playerId).secret, entry.game, now);
  if (game === entry.game) return room;
  const { roundId, boardId, home } = entry;
  const played = { roundId, boardId, game, home } satisfies Record<keyof Entry, unknown>;
  return withTable(room, 'entries', withRow(room.entries, entryIdFor(round, playerId), played));
}

/** Ranks a game as its own rules do. */
export function orderByRules({ secret, options }: Round, game: Game): number[] {
  return rulesOf(secret).order(secret, game, options.rankBy ?? 'guesses', options.untimed);
}

/** The round's games, best first. */
export function rankedGames(room: Room, round: Round): RankedGame[] {
  return gamesOf(room, round)
    .map((played) => ({ ...played, order: orderByRules(round, played.game) }))
    .sort(compareGames);
}

export function afterCountdown(now: number, seconds = 3): number {
  return now + Math.round(seconds * 1000);
}
