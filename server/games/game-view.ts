import type { GameView } from '../../shared/game-views.ts';
import type { Ranking } from '../../shared/room-views.ts';
import { rulesOf, type Challenge } from './challenge.ts';
import type { Game } from './rules.ts';

/** How much of a game someone may see: colours and counts, its own letters, or everything. */
export type Sight = 'public' | 'own' | 'revealed';

export function viewGame(challenge: Challenge, game: Game, sight: Sight, by: Ranking): GameView {
  const rules = rulesOf(challenge);
  return {
    status: game.status,
    turn: game.guesses.length,
    startsAt: game.startsAt,
    ms: game.ms,
    order: rules.order(challenge, game, by),
    ...rules[`${sight}Board`](challenge, game),
  };
}
