import { MAX_CHALLENGE_DAYS, USUAL_CHALLENGE_DAYS } from '../../../shared/challenges.ts';
import type { Challenged } from '../../../shared/challenges.ts';
import { refuse } from '../../../shared/errors.ts';
import { DAY_MS } from '../../../shared/puzzle-dates.ts';
import { withRow } from '../../base/table.ts';
import type { Start } from '../contests/contest.ts';
import { newOwnGame, type OwnStart } from '../contests/own-clock.ts';
import { withNewReport } from '../history/report.ts';
import { withInfo, withTable, type Room } from '../room.ts';
import { afterCountdown, entryId } from '../rounds.ts';
import { requireOwner } from '../seats/host.ts';
import { requireSeat } from '../seats/seats.ts';
import { kindOf, setterOf, type Challenge, type ChallengeEntry } from './challenge.ts';
import { close, MAX_GAMES, withChallenge, withSpaceForGame } from './closing.ts';
import { concerns, scorecardsOf, type Scorecard } from './scorecards.ts';
import { challengeIdOf, entriesAt, wordId } from './words.ts';

// What players do with a challenge.

const MAX_OPEN = { room: 200, player: 100 };
/** More than one, so that a second tab or device does not take the first one's board away. */
const OPENED_AT_A_TIME = 3;

/** Asked before the words are dealt too, so that a refusal tells nothing of them. */
export function requireMayChallenge(room: Room, by: string): void {
  requireSeat(room, by);
  if (room.info.clean) requireOwner(room, by);
  const open = [...room.challenges.values()].filter(({ closed }) => !closed);
  const own = open.filter((challenge) => challenge.by === by);
  if (open.length >= MAX_OPEN.room || own.length >= MAX_OPEN.player) refuse('too_many_challenges');
}

export function createChallenge(room: Room, start: Start, now: number): Room {
  const { id, by, language, secrets, listName: title } = start;
  const { players: asked = [], endsAt = now + USUAL_CHALLENGE_DAYS * DAY_MS } = start.options;
  const { mode, list, anyGuess } = start.options;
  requireMayChallenge(room, by);
  requireDeadline(endsAt, now);
  const untimed = room.info.tiesByTime === false || undefined;
  const options = { mode, list, anyGuess, untimed, rounds: secrets.length };
  const field = { players: playersOf(room, start, asked), toAll: asked === 'all', declined: [] };
  const challenge = { id, by, title, options, language, secrets, startsAt: now, endsAt, ...field };
  const made = withInfo(withChallenge(room, challenge), { playedIn: true });
  if (title === undefined) return made;
  return withNewReport(made, { id, name: title, mode, startedAt: now, dueAt: endsAt });
}

function requireDeadline(endsAt: number, now: number): void {
  if (endsAt > now && endsAt <= now + MAX_CHALLENGE_DAYS * DAY_MS) return;
  refuse('bad_request', { field: 'endsAt', reason: `within ${MAX_CHALLENGE_DAYS} days from now` });
}

/** Homework may be set before the class has come. */
function playersOf(room: Room, { by, options }: Start, asked: Challenged): Challenged {
  if (asked === 'all' && (room.seats.size > 1 || options.list)) return asked;
  const others = [...room.seats.keys()].filter((id) => id !== by && asked.includes(id));
  const isKnown = (id: string): boolean => room.seats.has(id);
  if (asked === 'all' || others.length === 0 || !asked.every(isKnown))
    refuse('bad_request', { field: 'players', reason: 'not other players in this room' });
  return [by, ...others];
}

/** A challenge between others is refused as one that does not exist is. */
function requireCard(room: Room, challengeId: string, playerId: string): Scorecard {
  const card = scorecardsOf(room).get(challengeId);
  if (!card || !room.seats.has(playerId) || !concerns(card, playerId)) refuse('not_playing');
  return card;
}

export interface Beginning extends OwnStart {
  readonly challenge: string;
  readonly by: string;
}

/** Asking again changes nothing until the word is finished. */
export function beginWord(room: Room, { by, challenge: id, ...own }: Beginning, now: number): Room {
  const card = requireCard(room, id, by);
  const { challenge, awaited, begun, finished } = card;
  if (challenge.closed || !awaited.includes(by)) refuse('not_playing');
  const roundId = wordId(id, (finished[by] ?? 0) + 1);
  if (begun[by] !== finished[by]) return withOpened(room, by, roundId);
  const spacious = withSpaceForGame(room);
  if (spacious.challengeEntries.size >= MAX_GAMES) refuse('too_many_challenges');
  const entry = { roundId, boardId: by, game: newOwnGame(own, now) };
  const starters = startingTogether(spacious, card, entry, now);
  return withOpened(starters.reduce(withChallengeEntry, spacious), by, roundId);
}

/** In a duel, a countdown joins one that the rival is in, and cuts their wait short. */
function startingTogether(
  room: Room,
  { challenge, field }: Scorecard,
  own: ChallengeEntry,
  now: number,
): ChallengeEntry[] {
  const isDuel = field.length === 2 && kindOf(challenge) !== 'homework';
  const rival = entriesAt(room, own.roundId).find(({ game }) => game.startsAt > now);
  if (!isDuel || rival?.game.status !== 'playing' || own.game.startsAt <= now) return [own];
  const startsAt = Math.min(rival.game.startsAt, afterCountdown(now));
  return [rival, own].map((entry) => ({ ...entry, game: { ...entry.game, startsAt } }));
}

export function withChallengeEntry(room: Room, entry: ChallengeEntry): Room {
  return withTable(room, 'challengeEntries', withRow(room.challengeEntries, entryId(entry), entry));
}

/** While a challenge is open, its recordings at a word are for those who have begun that word. */
export function openWord(room: Room, by: string, challengeId: string, number: number): Room {
  const { challenge, begun } = requireCard(room, challengeId, by);
  const seesAll = challenge.closed !== undefined || by === setterOf(challenge);
  if (number > challenge.secrets.length) refuse('bad_request', { field: 'number' });
  if (!seesAll && number > (begun[by] ?? 0)) refuse('not_playing');
  return withOpened(room, by, wordId(challengeId, number));
}

function withOpened(room: Room, playerId: string, roundId: string): Room {
  const known = room.opened.get(playerId) ?? [];
  if (known[0] === roundId) return room;
  const others = known.filter((id) => challengeIdOf(id) !== challengeIdOf(roundId));
  const opened = [roundId, ...others].slice(0, OPENED_AT_A_TIME);
  return withTable(room, 'opened', withRow(room.opened, playerId, opened));
}

/** Not once a word is begun, for by then the player has seen what there is to beat. */
export function decline(room: Room, by: string, challengeId: string): Room {
  if (room.challenges.get(challengeId)?.declined.includes(by)) return room;
  const { challenge, awaited, begun } = requireCard(room, challengeId, by);
  if (challenge.closed || !awaited.includes(by)) refuse('not_playing');
  if (by in begun || kindOf(challenge) === 'homework')
    refuse('bad_request', { field: 'challenge', reason: 'it is homework, or is begun' });
  return withDeclined(room, challenge, by);
}

export function withDeclined(room: Room, challenge: Challenge, playerId: string): Room {
  return withChallenge(room, { ...challenge, declined: [...challenge.declined, playerId] });
}

/** For whoever set the words. Homework is also the owner's to end, if the room has changed hands. */
export function endEarly(room: Room, by: string, challengeId: string, now: number): Room {
  const card = requireCard(room, challengeId, by);
  const isOwners = kindOf(card.challenge) === 'homework' && by === room.info.ownerId;
  if (by !== setterOf(card.challenge) && !isOwners) refuse('not_host');
  if (card.challenge.closed) return room;
  return close(room, card, 'ended', now);
}
