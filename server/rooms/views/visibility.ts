import type { Today } from '../../../shared/room-views.ts';
import { appended } from '../../base/objects.ts';
import { rulesOf } from '../../games/secret.ts';
import type { Detail } from '../../games/game.ts';
import { INHERITED } from '../days/attempts.ts';
import { todayOf } from '../days/dates.ts';
import type { Viewer } from '../contests/contest.ts';
import { contestOf } from '../contests/contests.ts';
import type { Room } from '../room.ts';
import type { Round } from '../round.ts';
import { entryOf } from '../rounds.ts';

/** What a viewer is entitled to. Every snapshot, update and acknowledgement goes by it. */
export interface Visibility {
  /** Whose own letters are shown. A spectator has none. */
  readonly playerId?: string;
  /** The viewer's own day. By default it is the room's. */
  readonly today?: Today;
  /** The rounds whose answer and letters are shown. */
  readonly revealed: readonly string[];
  /** The rounds in which even the viewer's own letters are not shown. */
  readonly withheld?: readonly string[];
  /** Offensive names, titles and guesses are masked. */
  readonly clean?: boolean;
  /** A big screen is also told how many of each team have voted. */
  readonly screen?: boolean;
  /** The viewer's device may answer no request for a seat. */
  readonly unconfirmed?: boolean;
}

const NONE: readonly string[] = [];

/** With `only`, every other round counts as hidden. */
export function visibilityOf(room: Room, viewer: Viewer, only?: Round): Visibility {
  let [revealed, withheld] = [NONE, NONE];
  for (const round of room.rounds.values()) {
    if (only && round !== only) continue;
    const standing = standingIn(room, round, viewer);
    if (standing === 'revealed') revealed = appended(revealed, round.id);
    if (standing === 'withheld') withheld = appended(withheld, round.id);
  }
  const clean = room.info.clean || viewer.screen;
  const today = todayOf(room, viewer.playerId);
  const playerId = seatedId(viewer);
  const unconfirmed = playerId !== undefined && viewer.isUnconfirmed?.();
  return { playerId, today, revealed, withheld, clean, screen: viewer.screen, unconfirmed };
}

/** A viewer of rounds that have nothing to do with a day's word. */
export function playerOnly(playerId: string): Viewer {
  return { playerId, role: 'player', hasFinished: () => false, mayKnow: () => false };
}

/** A spectator acts and sees as nobody in particular. */
export function seatedId({ role, playerId }: Viewer): string | undefined {
  if (role === 'spectator') return undefined;
  return playerId;
}

/** How much of a round is shown, on the board of `playerId` if one is given. */
export function detailOf(visibility: Visibility, roundId: string, playerId?: string): Detail {
  if (visibility.revealed.includes(roundId)) return 'revealed';
  if (playerId !== undefined && playerId === visibility.playerId)
    return ownDetail(visibility, roundId);
  return 'public';
}

/** A hundred runs would each repeat the same words and their definitions. */
export function hidesRivalsRuns(round: Round): boolean {
  return !rulesOf(round.secret).rowWords;
}

export function detailOfBoard(visibility: Visibility, round: Round, playerId: string): Detail {
  if (playerId !== visibility.playerId && hidesRivalsRuns(round)) return 'public';
  return detailOf(visibility, round.id, playerId);
}

function ownDetail({ withheld }: Visibility, roundId: string): Detail {
  if (withheld?.includes(roundId)) return 'public';
  return 'own';
}

function standingIn(room: Room, round: Round, viewer: Viewer): 'revealed' | 'hidden' | 'withheld' {
  const entry = entryOf(room, round.id, viewer.playerId);
  // No contest can reveal a round to someone who is still guessing in it.
  if (entry?.game.status === 'playing') return 'hidden';
  // A game that came with a merged seat would give away a word that its new holder can still play.
  if (entry?.home === INHERITED && round.type === 'daily' && !viewer.hasFinished(round))
    return 'withheld';
  if (contestOf(round).isRevealed(room, round, viewer)) return 'revealed';
  return 'hidden';
}

/** Whether two viewers are sent the same, but for their own letters. */
export function isSameAudience(one: Visibility, other: Visibility): boolean {
  if (one.clean !== other.clean || one.screen !== other.screen) return false;
  if (one.today !== other.today && !isSameDay(one.today, other.today)) return false;
  return one.revealed === other.revealed || areSameIds(one.revealed, other.revealed);
}

function isSameDay(one?: Today, other?: Today): boolean {
  return one?.endsAt === other?.endsAt && one?.puzzle === other?.puzzle;
}

function areSameIds(one: readonly string[], other: readonly string[]): boolean {
  return one.length === other.length && one.every((id, index) => id === other[index]);
}

export function isSameVisibility(one: Visibility, other: Visibility): boolean {
  if (one.playerId !== other.playerId || one.unconfirmed !== other.unconfirmed) return false;
  return one.today === other.today && one.withheld === other.withheld && isSameAudience(one, other);
}
