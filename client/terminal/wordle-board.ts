import type { Row, TileStatus, WordleView } from '../../shared/game-views.ts';
import { emojiRows, scoreOf } from '../emoji-grid.ts';
import type { Board } from './board.ts';
import type { Messages } from './messages.ts';
import type { Look } from './screen.ts';
import { styled, type Line } from './text.ts';

const ALPHABET = [...'abcdefghijklmnopqrstuvwxyz'];
const BEST_FIRST: TileStatus[] = ['green', 'yellow', 'gray'];

function opening(game: WordleView, look: Look): Line[] {
  if (game.status !== 'playing') return progress(game, look);
  const lines: Line[] = [look.say.wordleGoal, look.say.wordleTiles];
  if (game.hard) lines.push(look.say.hardMode);
  if (game.turn > 0) lines.push(...progress(game, look));
  return lines;
}

function progress(game: WordleView, { say, colour }: Look): Line[] {
  const tiles = game.rows.map(letterTiles);
  if (game.status !== 'playing' && colour) return ['', ...tiles, ...ending(game, say)];
  if (game.status !== 'playing') return ending(game, say);
  if (colour) return ['', ...tiles, '', ALPHABET.map((letter) => key(letter, game.rows)), ''];
  return ['', ...emojiRows(game), ''];
}

function ending(game: WordleView, say: Messages): Line[] {
  const lines = ['', scoreOf(game), '', ...emojiRows(game)];
  if (game.status === 'won' || !game.answer) return lines;
  return [...lines, '', say.answer(game.answer)];
}

function letterTiles({ tiles, word = '' }: Row): Line {
  return tiles.map((tile, at) => styled(`${tile}Tile`, ` ${word.charAt(at).toUpperCase()} `));
}

/** A letter in the best colour that it has had, as on the page's keyboard. */
function key(letter: string, rows: Row[]): Line {
  const had = rows.flatMap(({ tiles, word }) => tiles.filter((_, at) => word?.[at] === letter));
  const best = BEST_FIRST.find((tile) => had.includes(tile));
  if (!best) return `${letter.toUpperCase()} `;
  if (best === 'gray') return styled('faint', '· ');
  return [styled(`${best}Tile`, letter.toUpperCase()), ' '];
}

function rival(game: WordleView, name: string, _say: Messages, before?: WordleView): Line[] {
  const rows = emojiRows(game).slice(before?.turn);
  if (rows.length === 0) return [];
  return [`${rows.join(' ')} ${scoreOf(game)} ${name}`];
}

function score(game: WordleView): string {
  return [scoreOf(game), ...game.rows.flatMap(({ word }) => word ?? [])].join(' ');
}

export const wordleBoard: Board<WordleView> = {
  opening,
  progress,
  prompt: (say) => say.wordlePrompt,
  rival,
  score,
};
