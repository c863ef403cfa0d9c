import { DAY_MS } from '../../../shared/puzzle-dates.ts';
import type { Closure } from '../../../shared/challenges.ts';
import { mapRows, withoutRow, withoutRows, withRow } from '../../base/table.ts';
import { forfeit } from '../../games/game.ts';
import { withTable, type Room } from '../room.ts';
import { kindOf, setterOf, type Challenge, type ChallengeEntry } from './challenge.ts';
import { withUnfinishedMarked } from './homework.ts';
import { withDuel } from './rivalries.ts';
import { scorecardsOf, type Scorecard } from './scorecards.ts';
import { challengeIdOf } from './words.ts';

// A challenge closes, can be looked at for a while, and is then forgotten.

const KEPT_MS = 14 * DAY_MS;
const MOST_KEPT = 100;
/** In all of a room's challenges: two homeworks of 50 words for a class of 100. */
export const MAX_GAMES = 10_000;

export function withChallenge(room: Room, challenge: Challenge): Room {
  return withTable(room, 'challenges', withRow(room.challenges, challenge.id, challenge));
}

/** When time alone next changes a challenge. */
export function deadlineOf({ endsAt, closed }: Challenge): number {
  if (closed) return endsAt + KEPT_MS;
  return endsAt;
}

export function advanceChallenge(room: Room, challenge: Challenge, now: number): Room {
  const isDue = now >= deadlineOf(challenge);
  if (challenge.closed && isDue) return forget(room, challenge);
  const card = !challenge.closed && scorecardsOf(room).get(challenge.id);
  if (!card) return room;
  if (isDue) return close(room, card, 'expired', challenge.endsAt);
  const closure = closureOf(card);
  if (closure) return close(room, card, closure, now);
  return room;
}

/** Homework stays open for pupils who have yet to join. A player left alone finishes their word. */
function closureOf({ challenge, field, awaited, begun, finished }: Scorecard): Closure | undefined {
  if (kindOf(challenge) === 'homework' && challenge.toAll) return undefined;
  const isGuessing = awaited.some((id) => begun[id] !== finished[id]);
  const takers = field.length + Number(setterOf(challenge) !== undefined);
  if (takers < 2 && !isGuessing) return 'declined';
  if (awaited.length === 0) return 'finished';
  return undefined;
}

export function close(room: Room, card: Scorecard, closed: Closure, endsAt: number): Room {
  const { challenge, field: players } = card;
  const cut = (entry: ChallengeEntry): ChallengeEntry => {
    if (entry.game.status !== 'playing' || !isIn(challenge, entry.roundId)) return entry;
    return { ...entry, game: forfeit(entry.game, endsAt), cutOff: true };
  };
  const stopped = withTable(
    withUnfinishedMarked(room, challenge),
    'challengeEntries',
    mapRows(room.challengeEntries, cut),
  );
  const over = withResult(stopped, { ...challenge, players, closed, endsAt });
  return closedIn(over).slice(0, -MOST_KEPT).reduce(forget, over);
}

function withResult(room: Room, closed: Challenge): Room {
  const over = withChallenge(room, closed);
  const card = scorecardsOf(over).get(closed.id);
  return (card && withDuel(over, card)) ?? over;
}

function isIn({ id }: Challenge, roundId: string): boolean {
  return challengeIdOf(roundId) === id;
}

/** The oldest first. */
function closedIn({ challenges }: Room): Challenge[] {
  return [...challenges.values()]
    .filter(({ closed }) => closed)
    .sort((a, b) => a.endsAt - b.endsAt);
}

export function withSpaceForGame(room: Room): Room {
  const [oldest] = closedIn(room);
  if (room.challengeEntries.size < MAX_GAMES || !oldest) return room;
  return withSpaceForGame(forget(room, oldest));
}

export function forget(room: Room, challenge: Challenge): Room {
  const challenges = withoutRow(room.challenges, challenge.id);
  const entries = withoutRows(room.challengeEntries, ({ roundId }) => isIn(challenge, roundId));
  const opened = mapRows(room.opened, (ids) => {
    if (!ids.some((id) => isIn(challenge, id))) return ids;
    return ids.filter((id) => !isIn(challenge, id));
  });
  const left = withoutRows(opened, (ids) => ids.length === 0);
  return { ...room, challenges, challengeEntries: entries, opened: left };
}

/** The challenges that closed between two states of a room. */
export function closedBetween(before: Room, after: Room): Challenge[] {
  if (before.challenges === after.challenges) return [];
  return closedIn(after).filter(({ id }) => !before.challenges.get(id)?.closed);
}
