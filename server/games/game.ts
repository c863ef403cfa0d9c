import { refuse } from '../../shared/errors.ts';
import type { Guess } from '../../shared/protocol.ts';
import type { WordPool } from '../words/word-pool.ts';
import { rulesOf, type Challenge } from './challenge.ts';
import type { Game } from './rules.ts';
import { normalise } from './spelling.ts';

export interface Move extends Pick<Guess, 'turn' | 'text'> {
  now: number;
  words: WordPool;
}

export function newGame(startsAt: number, hard = false): Game {
  return { status: 'playing', hard, startsAt, guesses: [], times: [] };
}

/** The game after a guess; the very same game if the guess is a repeat or is ignored. */
export function play(challenge: Challenge, game: Game, move: Move): Game {
  const text = normalise(move.text);
  if (game.guesses[move.turn] === text) return game;
  if (move.turn !== game.guesses.length) refuse('stale_turn');
  if (game.status !== 'playing' || move.now < game.startsAt) refuse('not_playing');
  if (!rulesOf(challenge).accepts(challenge, game, text, move.words)) return game;
  return withGuess(challenge, game, text, move.now - game.startsAt);
}

export function withGuess(challenge: Challenge, game: Game, text: string, ms: number): Game {
  const guesses = [...game.guesses, text];
  const status = rulesOf(challenge).status(challenge, guesses);
  const played = { ...game, status, guesses, times: [...game.times, ms] };
  if (status === 'playing') return played;
  return { ...played, ms };
}

/** Ends an unfinished game as lost. */
export function forfeit(game: Game, now: number): Game {
  if (game.status !== 'playing') return game;
  return { ...game, status: 'lost', ms: Math.max(0, now - game.startsAt) };
}
