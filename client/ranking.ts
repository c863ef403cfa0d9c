import { COLOURS, type CharacterId } from '../shared/characters.ts';
import { compareGames, type GameView, traitsOf } from '../shared/game-views.ts';
import { MAX_SEATS, type PlayerView, type RoomView, TOP_FIVE } from '../shared/room-views.ts';
import type { RoundView } from '../shared/round-views.ts';
import { isMatch } from './rounds.ts';

// Puts names to a round's standing, which the server has decided.

export const CRESTS: CharacterId[] = ['cherry-team1', 'sky-team2', 'lemon-team3', 'kiwi-team4'];
const MEMBERS_NAMED = 2;

/** A player, a bot or a team. */
export interface Competitor extends PlayerView {
  isBot?: boolean;
  members?: PlayerView[];
}

export interface Racer<Game extends GameView = GameView> {
  player: Competitor;
  game: Game;
  /** Only for someone who has scored. */
  place?: number;
}

export interface Scorer {
  player: Competitor;
  points: number;
  /** What the word that has just ended added. */
  earned: number;
  place?: number;
}

/** A row of any ranking. */
export type Ranked = { player: Pick<Competitor, 'id' | 'members'> } & (
  Pick<Racer, 'game' | 'place'> | Pick<Scorer, 'points'>
);

export function includes(
  competitor: Pick<Competitor, 'id' | 'members'>,
  playerId: string,
): boolean {
  return (
    competitor.id === playerId || (competitor.members?.some(({ id }) => id === playerId) ?? false)
  );
}

/** The seated players, and the former members who have a result in one of the room's rounds. */
export function membersOf({ players, former }: RoomView): PlayerView[] {
  return [...players, ...former.map((member) => ({ ...member, online: false }))];
}

function botsOf({ bots = [] }: RoundView): Competitor[] {
  return bots.map(({ id, name }, index) => {
    const character = `${COLOURS[index + 1] ?? 'cherry'}-robot` as const;
    return { id, name, online: true, seat: MAX_SEATS + index, character, isBot: true };
  });
}

/** Everyone online is dealt a live game, but someone absent who has made no move is not in it. */
function gameIn({ games, match }: RoundView, playerId: string): GameView | undefined {
  const game = games[playerId];
  if (game?.turn === 0 && match?.absent?.includes(playerId)) return undefined;
  return game;
}

/** A team's members all have its place and its points. */
function keyOf(player: Competitor): string {
  return (player.members?.[0] ?? player).id;
}

function byGame({ standing }: RoundView, racers: Racer[]): Racer[] {
  return racers
    .map((racer) => ({ ...racer, place: standing.places[keyOf(racer.player)] }))
    .sort((a, b) => compareGames(a.game, b.game));
}

/** The server may have broken a tie. */
function byPoints(scorers: Scorer[]): Scorer[] {
  const rankOf = ({ place = Number.MAX_SAFE_INTEGER }: Scorer): number => place;
  return scorers.sort((a, b) => b.points - a.points || rankOf(a) - rankOf(b));
}

export function hasFinished({ game }: Racer): boolean {
  return game.status !== 'playing';
}

/** The round's players and bots, best first. */
export function racersOf(room: RoomView, round: RoundView): Racer[] {
  const racers = [...membersOf(room), ...botsOf(round)].flatMap((player) => {
    const game = gameIn(round, player.id);
    if (!game) return [];
    return { player, game };
  });
  return byGame(round, racers);
}

export function teamOf(round: RoundView, playerId: string): number | undefined {
  const game = round.games[playerId];
  return game && traitsOf(round).team?.(game).number;
}

/** A team's first members, which need no language. */
function firstOf(_number: number, members: PlayerView[]): string {
  const named = members.slice(0, MEMBERS_NAMED).map(({ name }) => name);
  const more = members.length > named.length && `+${members.length - named.length}`;
  return [named.join(', '), more].filter(Boolean).join(' ');
}

let nameOfTeam = firstOf;

/** A client that draws the crests calls the teams by their colours. */
export function nameTeamsBy(name: (number: number) => string): void {
  nameOfTeam = name;
}

function teamNamed(number: number, members: PlayerView[]): Competitor {
  const name = nameOfTeam(number, members);
  const online = members.some((member) => member.online);
  const character = CRESTS[number - 1] ?? 'sky-shield';
  return { id: `team-${number}`, name, online, seat: number, character, members };
}

/** One for each board, best first: the teams where there are teams, and otherwise the racers. */
export function sidesOf(room: RoomView, round: RoundView): Racer[] {
  const { team } = traitsOf(round);
  if (!team) return racersOf(room, round);
  const teams = CRESTS.flatMap((_, index) => {
    const members = membersOf(room).filter(({ id }) => teamOf(round, id) === index + 1);
    // A member's own copy of the board is the one with its letters.
    const games = members.flatMap(({ id }) => round.games[id] ?? []);
    const game = games.find((each) => team(each).hasLetters) ?? games[0];
    if (!game) return [];
    return { player: teamNamed(index + 1, members), game };
  });
  return byGame(round, teams);
}

function contendersOf(room: RoomView, round: RoundView): Competitor[] {
  if (traitsOf(round).team) return sidesOf(room, round).map(({ player }) => player);
  const isIn = ({ id }: PlayerView): boolean =>
    id in (round.match?.points ?? {}) || gameIn(round, id) !== undefined;
  return [...membersOf(room).filter(isIn), ...botsOf(round)];
}

/** Whether a round has two or more competitors. The bot of a day's word is not one. */
export function isContest(room: RoomView, round: RoundView): boolean {
  return contendersOf(room, round).length > 1;
}

/** Nobody is crowned for playing alone. */
export function hasPodium(room: RoomView, round: RoundView): boolean {
  return round.outcome.podium && isContest(room, round);
}

/** The players, bots or teams that some ids stand for, such as a round's leaders. */
export function competitorsOf(room: RoomView, round: RoundView, ids: string[]): Competitor[] {
  return contendersOf(room, round).filter((each) => ids.some((id) => includes(each, id)));
}

export function awaitedIn(room: RoomView, { standing }: RoundView): PlayerView[] {
  return room.players.filter(({ id }) => standing.awaited[id]);
}

/** A match's running totals, best first. Members of a team all have its points. */
export function scoreboardOf(room: RoomView, round: RoundView): Scorer[] {
  const { points = {}, earned = {} } = round.match ?? {};
  const scorers = contendersOf(room, round).map((player) => {
    const id = keyOf(player);
    const place = round.standing.matchPlaces[id];
    return { player, points: points[id] ?? 0, earned: earned[id] ?? 0, place };
  });
  return byPoints(scorers);
}

/** Those with a place, best first: in a match by points, and otherwise by their games. */
export function placingsOf(room: RoomView, round: RoundView): (Racer | Scorer)[] {
  if (isMatch(round)) return scoreboardOf(room, round).filter(({ place }) => place);
  return sidesOf(room, round).filter(({ place }) => place);
}

/** The running total over games that follow one another, once there has been more than one. */
export function eveningOf(room: RoomView, { evening, standing }: RoundView): Scorer[] {
  if (!evening || evening.games < 2) return [];
  const scorers = membersOf(room).flatMap((player) => {
    const points = evening.points[player.id];
    if (points === undefined) return [];
    return { player, points, earned: 0, place: standing.eveningPlaces[player.id] };
  });
  return byPoints(scorers);
}

/** Only a seated player is told the join code, so the owner's big screen does not count. */
export function seesEveryone({ topFive, code, ownerId }: RoomView, viewerId: string): boolean {
  return !topFive || (code !== undefined && viewerId === ownerId);
}

/** Elsewhere the server names nobody as awaited, and they are counted. */
export function namesAwaited(room: RoomView, viewerId: string): boolean {
  return !room.clean && seesEveryone(room, viewerId);
}

function hasFailed(row: Ranked): boolean {
  if ('points' in row) return row.points === 0;
  return row.game.status === 'lost' && !row.place;
}

/** The rows of a ranking to draw. A room's top five are never made up with those who failed. */
export function onShow<Row extends Ranked>(room: RoomView, rows: Row[], viewerId = ''): Row[] {
  if (seesEveryone(room, viewerId)) return rows;
  return rows.filter(
    (row, index) => includes(row.player, viewerId) || (index < TOP_FIVE && !hasFailed(row)),
  );
}

/** The leader and those nearest to one player, without that player, in their order. */
export function nearestTo(playerId: string, racers: Racer[], count: number): Racer[] {
  const own = racers.findIndex(({ player }) => includes(player, playerId));
  const distance = (index: number): number => Math.sign(index) * Math.abs(index - own);
  const others = [...racers.keys()].filter((index) => index !== own);
  const chosen = others.sort((a, b) => distance(a) - distance(b)).slice(0, count);
  return racers.filter((_, index) => chosen.includes(index));
}
