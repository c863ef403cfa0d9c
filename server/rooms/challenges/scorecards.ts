import { refuse } from '../../../shared/errors.ts';
import type { Outcome, Places } from '../../../shared/outcome-views.ts';
import { Memo } from '../../base/memo.ts';
import type { Table } from '../../base/table.ts';
import {
  earningsOf,
  placesOf,
  type Points,
  type Side,
  sideOf,
  sidesByPoints,
} from '../outcome/places.ts';
import type { Room } from '../room.ts';
import type { ChallengeRound } from '../round.ts';
import { formerMembers } from '../seats/names.ts';
import { seatsInOrder } from '../seats/presence.ts';
import { nameIn } from '../seats/seats.ts';
import { kindOf, setterOf, type Challenge, type ChallengeEntry } from './challenge.ts';
import { entriesAt, wordsOf } from './words.ts';

// How each challenge stands. A scorecard stays the same object until a word is begun or finished in
// it, or the room's members change, so `===` tells that a guess has nothing to add to it.

type Counts = Record<string, number>;

export interface Scorecard {
  readonly challenge: Challenge;
  /** Those in it: who may play, and who have left after beginning a word. */
  readonly field: readonly string[];
  /** Those with a seat who have words left. */
  readonly awaited: readonly string[];
  readonly begun: Counts;
  readonly finished: Counts;
  /** For each word, those who have finished it. */
  readonly sides: readonly Side[][];
  /** What it was worked out from. */
  readonly basis: readonly unknown[];
}

export interface Totals {
  readonly points: Points;
  readonly solved: Counts;
  readonly places: Places;
  /** The whole field, best first. */
  readonly ranking: readonly string[];
}

interface Known {
  readonly challenges: Room['challenges'];
  readonly roster: string;
  readonly cards: Table<Scorecard>;
}

const UNPLAYED = { order: [Number.MAX_SAFE_INTEGER], hasScored: false };
const NO_CARDS: Table<Scorecard> = new Map();
const byRoom = new Memo<Room, Table<Scorecard>>();
const byEntries = new WeakMap<Room['challengeEntries'], Known>();
const latestCards = new WeakMap<Challenge, Scorecard>();
const rosters = new WeakMap<Room['seats'], { former: Room['former']; members: string }>();
const totals = new Memo<Scorecard, Map<number, Totals>>();

/** The same table for as long as nothing happens in any challenge. */
export function scorecardsOf(room: Room): Table<Scorecard> {
  if (room.challenges.size === 0) return NO_CARDS;
  return byRoom.of(room, '', cardsOf);
}

function cardsOf(room: Room): Table<Scorecard> {
  const { challenges, challengeEntries } = room;
  const [known, roster] = [byEntries.get(challengeEntries), rosterOf(room)];
  if (known?.challenges === challenges && known.roster === roster) return known.cards;
  const cards = new Map([...challenges].map(([id, each]) => [id, cardOf(room, each, roster)]));
  byEntries.set(challengeEntries, { challenges, roster, cards });
  return cards;
}

/** All else that a view of a challenge goes by. Coming online and going offline leave it as it is. */
function rosterOf(room: Room): string {
  const { seats, former, info } = room;
  let known = rosters.get(seats);
  if (known?.former !== former) {
    const seated = [...seats.values()].map((seat) => ({ ...seat, awayAt: undefined }));
    known = { former, members: JSON.stringify([seated, [...formerMembers(room).values()]]) };
    rosters.set(seats, known);
  }
  return `${info.clean} ${info.topFive} ${info.ownerId} ${info.language} ${known.members}`;
}

function cardOf(room: Room, challenge: Challenge, roster: string): Scorecard {
  const entries = wordsOf(challenge).flatMap(({ id }) => entriesAt(room, id));
  const basis = [roster, ...entries.map(markOf)];
  const known = latestCards.get(challenge);
  if (known && isSame(known.basis, basis)) return known;
  const card = { ...score(room, challenge, entries), basis };
  latestCards.set(challenge, card);
  return card;
}

/** Of a game in play, a scorecard knows only whose it is. */
function markOf(entry: ChallengeEntry): ChallengeEntry | string {
  if (isFinished(entry)) return entry;
  return entry.boardId;
}

function isSame(one: readonly unknown[], other: readonly unknown[]): boolean {
  return one.length === other.length && one.every((each, index) => each === other[index]);
}

export function isFinished({ game, cutOff }: ChallengeEntry): boolean {
  return game.status !== 'playing' && !cutOff;
}

function score(
  room: Room,
  challenge: Challenge,
  entries: ChallengeEntry[],
): Omit<Scorecard, 'basis'> {
  const begun = countOf(entries.map(({ boardId }) => boardId));
  const finished = countOf(entries.filter(isFinished).map(({ boardId }) => boardId));
  const seated = invitedTo(room, challenge).filter((id) => room.seats.has(id));
  const leavers = Object.keys(begun).filter((id) => !room.seats.has(id) && nameIn(room, id));
  const field = [...seated, ...leavers];
  const awaited = seated.filter((id) => (finished[id] ?? 0) < challenge.secrets.length);
  const sides = wordsOf(challenge).map((word) => finishersOf(room, word, new Set(field)));
  return { challenge, field, awaited, begun, finished, sides };
}

function finishersOf(room: Room, word: ChallengeRound, field: ReadonlySet<string>): Side[] {
  return entriesAt(room, word.id)
    .filter((entry) => isFinished(entry) && field.has(entry.boardId))
    .map((entry) => sideOf(word, entry));
}

function invitedTo(room: Room, challenge: Challenge): readonly string[] {
  const { players, declined } = challenge;
  const isIn = (id: string): boolean => id !== setterOf(challenge) && !declined.includes(id);
  if (players !== 'all') return players.filter(isIn);
  return seatsInOrder(room)
    .map(({ id }) => id)
    .filter(isIn);
}

function countOf(ids: readonly string[]): Counts {
  const counts: Counts = {};
  for (const id of ids) counts[id] = (counts[id] ?? 0) + 1;
  return counts;
}

/** Over the first so many words, each of which earns points as a word of a match does. */
export function totalsOf(card: Scorecard, words: number): Totals {
  const known = totals.of(card, '', () => new Map());
  const sum = known.get(words) ?? withRanking(card, addUp(card, card.sides.slice(0, words)));
  known.set(words, sum);
  return sum;
}

function withRanking({ field }: Scorecard, sums: Omit<Totals, 'ranking'>): Totals {
  const placeOf = (id: string): number => sums.places[id] ?? field.length + 1;
  return { ...sums, ranking: field.toSorted((a, b) => placeOf(a) - placeOf(b)) };
}

/** Whoever began and walked away is beaten at the words that they left, so leaving gains nothing. */
function withWalkaways({ challenge, field, begun }: Scorecard, sides: Side[]): Side[] {
  if (!challenge.closed) return sides;
  const finishers = new Set(sides.flatMap(({ players }) => players));
  const gone = field.filter((id) => id in begun && !finishers.has(id));
  return [...sides, ...gone.map((id) => ({ players: [id], ...UNPLAYED }))];
}

function addUp(card: Scorecard, words: readonly Side[][]): Omit<Totals, 'ranking'> {
  const points: Points = {};
  const earnings = words.flatMap((sides) => Object.entries(earningsOf(withWalkaways(card, sides))));
  for (const [id, earned] of earnings) points[id] = (points[id] ?? 0) + earned;
  const solvers = words.flat().filter(({ hasScored }) => hasScored);
  const solved = countOf(solvers.flatMap(({ players }) => players));
  // As in any game on a list, words solved count before speed.
  if (kindOf(card.challenge) === 'homework')
    return { points: solved, solved, places: placesOf(sidesByPoints(solved, {}, points)) };
  return { points, solved, places: placesOf(sidesByPoints(points)) };
}

export function outcomeOf(card: Scorecard): Outcome {
  const { places } = totalsOf(card, card.sides.length);
  const isRace = kindOf(card.challenge) !== 'homework';
  const leaders = Object.keys(places).filter((id) => isRace && places[id] === 1);
  const isDone = card.field.length > 0 && card.awaited.length === 0;
  const settled = card.challenge.closed !== undefined || isDone;
  return { leaders: leaders.sort(), settled, waiting: !settled, podium: settled, awards: [] };
}

/** A word's outcome is that of its whole challenge, as in a match. */
export function outcomeAt(room: Room, round: ChallengeRound): Outcome {
  return outcomeOf(scorecardsOf(room).get(round.challenge.id) ?? refuse('not_playing'));
}

/** Whether a player is sent anything of a challenge. */
export function concerns(card: Scorecard | undefined, playerId: string): boolean {
  if (!card) return false;
  return playerId === setterOf(card.challenge) || card.field.includes(playerId);
}
