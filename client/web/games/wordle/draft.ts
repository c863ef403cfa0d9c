import { signal } from '@preact/signals';
import type { WordleView } from '../../../../shared/game-views.ts';
import { marksIn } from '../../../../shared/marks.ts';
import type { RoundView } from '../../../../shared/round-views.ts';
import { gridOf, withWordInHand } from '../../../rounds.ts';
import { touchBoard } from '../../play/attendance.ts';
import { sendGuess, whenMyTurn } from '../../play/guessing.ts';
import { tellOfTyping } from '../../play/typists.ts';
import { showRefusal } from '../../session/notices.ts';
import { currentRoom, myId, status } from '../../session/server.ts';
import { rememberedForPlayer } from '../../session/storage.ts';
import { t } from '../../session/text/messages.ts';
import type { Key } from '../../ui/keys/typing.ts';
import { afterKey, NO_PATTERN, type Pattern, wordOf } from './pattern.ts';

const DRAFTS_KEPT = 10;

export interface Draft extends Pattern {
  refusals: number;
}

interface Typed extends Pattern {
  row: string;
  /** It has been entered, and no answer has come. */
  isOwed?: boolean;
}

/** What has been typed in each row, newest first. It outlives a refusal, an outage and a reload. */
const typed = rememberedForPlayer<Typed[]>('patterns', []);
const refusals = signal<Record<string, number>>({});
/** The row whose guess has yet to be answered. */
const entered = signal<string | undefined>(undefined);

/** Rounds in two rooms may share an id, so a row is also known by its room. A game's start may move. */
function rowOf(roundId: string, { turn }: WordleView): string {
  return [currentRoom.value?.watchCode, roundId, turn].join();
}

export function draftOf(roundId: string, game: WordleView): Draft {
  const row = rowOf(roundId, game);
  const { text, at } = typed.value.find((draft) => draft.row === row) ?? NO_PATTERN;
  return { text, at, refusals: refusals.value[row] ?? 0 };
}

function write(row: string, { text, at }: Pattern, isOwed?: boolean): void {
  const others = typed.value.filter((draft) => draft.row !== row);
  typed.value = [{ row, text, at, isOwed }, ...others].slice(0, DRAFTS_KEPT);
}

/** A guess has been entered, and waits for the connection. */
export function isHeld(roundId: string, game: WordleView): boolean {
  return entered.value === rowOf(roundId, game) && status.value !== 'online';
}

/** Behind a held guess, typing goes on in the next row. */
export function gameAsTyped(roundId: string, game: WordleView): WordleView {
  if (!isHeld(roundId, game)) return game;
  return { ...game, turn: game.turn + 1 };
}

function onRow(round: RoundView, act: (game: WordleView) => void | Promise<void>): void {
  const shown = round.games[myId.value];
  if (shown?.kind === 'wordle' && isHeld(round.id, shown)) return typeAhead(round, shown, act);
  whenMyTurn(round.id, async (game) => {
    if (game.kind === 'wordle') await act(game);
  });
}

function typeAhead(round: RoundView, game: WordleView, act: (game: WordleView) => unknown): void {
  if (game.rows.length + 1 < gridOf(round).maxGuesses) act(gameAsTyped(round.id, game));
}

/** One guess waits at a time, for the next should follow from its colours. */
async function enter(roundId: string, game: WordleView): Promise<void> {
  const [row, draft] = [rowOf(roundId, game), draftOf(roundId, game)];
  if (draft.text === '') return;
  if (entered.value) return showRefusal(t().wordle.alreadyHeld);
  entered.value = row;
  write(row, draft, true);
  const isAccepted = await sendGuess(roundId, game.turn, wordOf(draft));
  entered.value = undefined;
  write(row, draft);
  if (!isAccepted) refusals.value = { [row]: draft.refusals + 1 };
}

/** Sends the guess that an earlier page was holding. The server counts a turn once. */
export function enterOwed(roundId: string): void {
  whenMyTurn(roundId, async (game) => {
    if (game.kind !== 'wordle' || entered.value) return;
    const isOwed = typed.value.find(({ row }) => row === rowOf(roundId, game))?.isOwed;
    if (isOwed) await enter(roundId, game);
  });
}

export function pressKey(round: RoundView, key: Key): void {
  tellOfTyping();
  touchBoard(round);
  onRow(round, (game) => {
    if (key === 'Enter') return enter(round.id, game);
    const [word, draft] = [withWordInHand(round, game), draftOf(round.id, game)];
    // Where the entry has a space of its own, typing it leaves no blank.
    if (key === ' ' && marksIn(word.pattern)[draft.at]) return;
    write(rowOf(round.id, game), afterKey(draft, key, gridOf(word).length));
  });
}

export function moveCursor(round: RoundView, at: number): void {
  onRow(round, (game) => write(rowOf(round.id, game), { ...draftOf(round.id, game), at }));
}
