import { isSpelt, lengthOf, toTiles, type Alphabet } from '../../shared/alphabet.ts';
import { refuse } from '../../shared/errors.ts';
import type { GameView, Progress } from '../../shared/game-views.ts';
import { withoutMarks } from '../../shared/marks.ts';
import type { Guess } from '../../shared/round-commands.ts';
import { appended } from '../base/objects.ts';
import type { Lexicon } from '../words/lexicon.ts';
import { rulesOf, type Secret } from './secret.ts';
import type { Game, Spelt } from './rules.ts';

/** A start that is further off than this was set by a wrong clock. */
const LONGEST_COUNTDOWN_MS = 61_000;

/** Far more than any word, and short enough that turning it into tiles takes no time. */
const LONGEST_GUESS = 200;

/** Something that a player does to a game: a guess, or giving up. */
export type Move = (secret: Secret, game: Game, now: number) => Game;

export interface TimedGuess extends Pick<Guess, 'turn' | 'text'> {
  now: number;
  lexicon: Lexicon;
}

export function newGame(startsAt: number, hard = false, strict = false): Game {
  const game: Game = { status: 'playing', hard, startsAt, guesses: [], times: [] };
  if (strict) return { ...game, hard: true, strict };
  return game;
}

/** The game after a guess; the very same game if the guess is a repeat or is ignored. */
export function play(secret: Secret, game: Game, guess: TimedGuess): Game {
  const alphabet = alphabetOf(guess.lexicon, secret);
  const text = toTiles(alphabet, lettersTyped(secret, guess.text));
  if (game.guesses[guess.turn] === text) return game;
  if (guess.turn !== game.guesses.length) refuse('stale_turn');
  if (game.status !== 'playing' || isCountingDown(game, guess.now)) refuse('not_playing');
  requireTiles(text, rulesOf(secret).guessLength(secret, game), guess.lexicon, secret);
  if (!rulesOf(secret).accepts(secret, game, text, guess.lexicon)) return game;
  const ms = timeOn(game, guess.now);
  // The start moves only if the server's clock has gone back, so that the game's clock runs on.
  if (guess.now - ms === game.startsAt) return withGuess(secret, game, text, ms);
  return withGuess(secret, { ...game, startsAt: guess.now - ms }, text, ms);
}

function lettersTyped({ takesMarks }: Spelt, text: string): string {
  const typed = text.trim().slice(0, LONGEST_GUESS);
  if (takesMarks) return withoutMarks(typed);
  return typed;
}

function alphabetOf({ alphabet }: Lexicon, { extraLetters }: Spelt): Alphabet {
  if (!extraLetters) return alphabet;
  return { ...alphabet, letters: alphabet.letters + extraLetters };
}

export function requireTiles(
  tiles: string,
  count: number,
  lexicon: Lexicon,
  spelt: Spelt = {},
): void {
  if (lengthOf(tiles) !== count) refuse('wrong_length', { count });
  if (isSpelt(alphabetOf(lexicon, spelt), tiles)) return;
  if (lexicon.language === 'en' && !spelt.extraLetters) refuse('not_letters');
  refuse('not_letters', { language: lexicon.language });
}

function isCountingDown({ guesses, startsAt }: Game, now: number): boolean {
  return guesses.length === 0 && now < startsAt && startsAt - now <= LONGEST_COUNTDOWN_MS;
}

export function withGuess(secret: Secret, game: Game, text: string, ms: number): Game {
  const played = withHistory(game, appended(game.guesses, text), appended(game.times, ms));
  Object.assign(played, rulesOf(secret).outcome(secret, played, game));
  if (played.status === 'playing') return played;
  return Object.assign(played, { ms });
}

/** A game with a guess cannot lapse. A spread would make a larger object, which is slower to read. */
function withHistory(game: Game, guesses: string[], times: number[]): Game {
  const copy = { status: game.status, hard: game.hard, startsAt: game.startsAt, guesses, times };
  let name: keyof Game;
  for (name in game)
    if (name !== 'lapsesAt' && !(name in copy)) Object.assign(copy, { [name]: game[name] });
  return copy;
}

/** Ends an unfinished game as lost. */
export function forfeit(game: Game, now: number): Game {
  if (game.status !== 'playing') return game;
  return { ...game, status: 'lost', ms: timeOn(game, now) };
}

export function giveUp(_secret: Secret, game: Game, now: number): Game {
  if (game.status !== 'playing') return game;
  return { ...forfeit(game, now), gaveUp: true };
}

/** Never less than the time of the last guess, whatever the server's clock has done since. */
export function timeOn(game: Game, now: number): number {
  return Math.max(now - game.startsAt, game.times.at(-1) ?? 0);
}

/** When a game that someone else started is undone, if its player has done nothing with it. */
export function lapseOf(game: Game): number | undefined {
  if (game.status !== 'playing' || game.guesses.length > 0) return undefined;
  return game.lapsesAt;
}

/** Whether one copy of a game has got further than another. */
export function isFurther(game: Game, other: Game | undefined): boolean {
  const steps = (each: Game): number =>
    Number(lapseOf(each) === undefined) + each.guesses.length + Number(each.status !== 'playing');
  return !other || ((game.joins ?? 0) - (other.joins ?? 0) || steps(game) - steps(other)) > 0;
}

/** How much of a game someone may see: colours and counts, its own letters, or everything. */
export type Detail = 'public' | 'own' | 'revealed';

export interface ViewOptions {
  detail: Detail;
  order: number[];
  /** How many of the game's guesses the viewer has been shown before. */
  since?: number;
}

const BOARDS = { public: 'publicBoard', own: 'ownBoard', revealed: 'revealedBoard' } as const;

export function viewGame(secret: Secret, game: Game, options: ViewOptions): GameView {
  const progress: Progress = {
    status: game.status,
    turn: game.guesses.length,
    startsAt: game.startsAt,
    ms: game.ms,
    gaveUp: game.gaveUp,
    lapsesAt: lapseOf(game),
    order: options.order,
  };
  const board = rulesOf(secret)[BOARDS[options.detail]](secret, game, options.since ?? 0);
  return Object.assign(progress, board);
}
