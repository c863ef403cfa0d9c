import { isTodaySomewhere } from '../../shared/puzzle-dates.ts';
import type { Sight } from '../games/game-view.ts';
import { dailyRoundId } from './daily.ts';
import type { Room, Round } from './room.ts';
import { gameOf, isDaily } from './rounds.ts';

export interface Viewer {
  readonly playerId: string;
  readonly role: 'player' | 'spectator';
  /** How this person stands with a day's puzzle, in whichever room they played it. */
  hasFinished(puzzle: number): boolean;
  isGuessing(puzzle: number): boolean;
}

/** What a viewer is entitled to. Every snapshot, update and acknowledgement goes by it. */
export interface Perspective {
  /** Whose own letters are shown. A spectator has none. */
  readonly playerId?: string;
  /** The rounds whose answer and letters are shown. */
  readonly revealed: readonly string[];
}

export function perspectiveOf(room: Room, viewer: Viewer): Perspective {
  const rounds = [...room.rounds.values()].filter((round) => isRevealed(room, round, viewer));
  const revealed = rounds.map((round) => round.id);
  if (viewer.role === 'spectator') return { revealed };
  return { playerId: viewer.playerId, revealed };
}

export function sightOf(perspective: Perspective, roundId: string, ownerId?: string): Sight {
  if (perspective.revealed.includes(roundId)) return 'revealed';
  if (ownerId !== undefined && ownerId === perspective.playerId) return 'own';
  return 'public';
}

function isRevealed(room: Room, round: Round, viewer: Viewer): boolean {
  const status = gameOf(room, round.id, viewer.playerId)?.status;
  if (status === 'playing') return false;
  if (isDaily(round)) return status !== undefined || viewer.hasFinished(round.puzzle);
  if (status === undefined && mayYetPlay(round, viewer)) return false;
  if (status !== 'won' && isStillGuessing(room, round, viewer)) return false;
  if (round.phase === 'finished') return true;
  return viewer.role === 'player' && (status !== undefined || round.setterId === viewer.playerId);
}

/** The room's yesterday can be an onlooker's today. */
function mayYetPlay({ puzzle, startsAt }: Round, viewer: Viewer): boolean {
  return puzzle !== undefined && isTodaySomewhere(puzzle, startsAt) && !viewer.hasFinished(puzzle);
}

/** A live round may replay yesterday's puzzle while someone's own game at it is unfinished. */
function isStillGuessing(room: Room, { puzzle }: Round, viewer: Viewer): boolean {
  if (puzzle === undefined) return false;
  const here = gameOf(room, dailyRoundId(puzzle), viewer.playerId);
  return here?.status === 'playing' || viewer.isGuessing(puzzle);
}
