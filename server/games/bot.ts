import type { Challenge } from './challenge.ts';
import type { Random } from './draw.ts';
import { newGame, withGuess } from './game.ts';
import type { Game } from './rules.ts';

const SHORTEST_THOUGHT_MS = 10_000;
const EXTRA_THOUGHT_MS = 20_000;

/** A finished game of the given guesses, timed at a human pace so that it can be raced. */
export function botGame(challenge: Challenge, guesses: readonly string[], random: Random): Game {
  return guesses.reduce((game, guess) => {
    const ms = (game.times.at(-1) ?? 0) + SHORTEST_THOUGHT_MS + random(EXTRA_THOUGHT_MS);
    return withGuess(challenge, game, guess, ms);
  }, newGame(0));
}
