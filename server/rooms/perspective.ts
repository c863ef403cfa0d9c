import type { Sight } from '../games/game-view.ts';
import { dailyRoundId } from './daily.ts';
import type { Room, Round } from './room.ts';
import { gameOf, isLive } from './rounds.ts';

export interface Viewer {
  readonly playerId: string;
  readonly role: 'player' | 'spectator';
  /** Whether this person has finished a day's puzzle, in any room. */
  hasFinished(puzzle: number): boolean;
}

/** What a viewer is entitled to. This file is the only place where that is decided. */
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
  if (!isLive(round)) return status !== undefined || viewer.hasFinished(round.puzzle ?? NaN);
  if (isStillGuessing(room, round, viewer)) return false;
  if (round.phase === 'finished') return true;
  return viewer.role === 'player' && (status !== undefined || round.setterId === viewer.playerId);
}

/** A live round may replay yesterday's puzzle while someone's own game at it is unfinished. */
function isStillGuessing(room: Room, { puzzle, id }: Round, { playerId }: Viewer): boolean {
  if (puzzle === undefined || gameOf(room, id, playerId)?.status === 'won') return false;
  return gameOf(room, dailyRoundId(puzzle), playerId)?.status === 'playing';
}
