import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { tilesOf } from '../../../../shared/alphabet.ts';
import type { Row, TileStatus, WordleView } from '../../../../shared/game-views.ts';
import type { RoundView } from '../../../../shared/round-views.ts';
import { gridOf, withWordInHand } from '../../../rounds.ts';
import { touchBoard } from '../../play/attendance.ts';
import { sending } from '../../play/guessing.ts';
import { announce, showToast } from '../../session/notices.ts';
import { t } from '../../session/text/messages.ts';
import { Countdown } from '../../ui/clocks.tsx';
import { Clue } from '../../ui/clue.tsx';
import { useStrayFocus } from '../../ui/heading.tsx';
import { Keyboard } from '../../ui/keys/keyboard.tsx';
import { useSyllables } from '../../ui/tiles/syllables.ts';
import { countTo, describeRow, spanOf, Syllables, TileRow } from '../../ui/tiles/tiles.tsx';
import {
  type Draft,
  draftOf,
  enterOwed,
  gameAsTyped,
  isHeld,
  moveCursor,
  pressKey,
} from './draft.ts';

const WORST_TO_BEST: TileStatus[] = ['gray', 'yellow', 'green'];

interface WordleProps {
  round: RoundView;
  game: WordleView;
}

interface RowProps extends WordleProps {
  turn: number;
  isFresh: boolean;
}

/** A key keeps the best colour that its letter has had. */
function keyStates(rows: Row[]): Record<string, TileStatus> {
  const tiles = rows.flatMap(({ word = '', tiles }) =>
    tiles.map((state, place) => [tilesOf(word)[place] ?? '', state] as const),
  );
  tiles.sort(([, a], [, b]) => WORST_TO_BEST.indexOf(a) - WORST_TO_BEST.indexOf(b));
  return Object.fromEntries(tiles);
}

/** The row with the cursor, or the one above it that waits for the connection. */
function typedIn({ round, game, turn }: RowProps): { draft?: Draft; held?: Draft } {
  const [ahead, holds] = [turn - game.rows.length, isHeld(round.id, game)];
  if (game.status !== 'playing') return {};
  if (ahead === Number(holds)) return { draft: draftOf(round.id, gameAsTyped(round.id, game)) };
  if (ahead === 0) return { held: draftOf(round.id, game) };
  return {};
}

function BoardRow({ round, game, turn, isFresh }: RowProps): JSX.Element {
  const spell = useSyllables(round.language);
  const { draft, held } = typedIn({ round, game, turn, isFresh });
  const { text = game.rows[turn]?.word, refusals = 0 } = draft ?? held ?? {};
  const cursor = draft && {
    at: draft.at,
    moveTo: (place: number): void => moveCursor(round, place),
  };
  return (
    <div
      key={refusals}
      class="spelt-row"
      role="group"
      aria-label={t().common.row({ number: turn + 1 })}
      data-draft={Boolean(draft)}
      data-sending={turn === game.rows.length && sending.value}
      data-held={Boolean(held)}
      data-refused={refusals > 0}
      data-fresh={isFresh}
    >
      <TileRow
        word={text}
        tiles={game.rows[turn]?.tiles}
        length={gridOf(round).length}
        pattern={round.pattern}
        cursor={cursor}
      />
      {spell && <Syllables word={text} spell={spell} />}
    </div>
  );
}

function Board({ round, game }: WordleProps): JSX.Element {
  // Rows that were there before a reload are neither turned over nor read out again.
  const [rowsAtFirst] = useState(game.rows.length);
  const { length, maxGuesses } = gridOf(round);
  useEffect(() => {
    const row = game.rows.length > rowsAtFirst && game.rows.at(-1);
    if (row) announce(describeRow(row));
  }, [game.turn]);
  useEffect(() => enterOwed(round.id), []);
  const holds = isHeld(round.id, game);
  useEffect(() => void (holds && showToast(t().wordle.held)), [holds]);
  return (
    <div
      class="board"
      role="group"
      aria-label={t().wordle.yourGrid}
      style={{ '--length': spanOf(length, round.pattern), '--rows': maxGuesses }}
      data-board
      tabIndex={-1}
      ref={useStrayFocus<HTMLDivElement>()}
    >
      {countTo(maxGuesses).map((turn) => (
        <BoardRow key={turn} round={round} game={game} turn={turn} isFresh={turn >= rowsAtFirst} />
      ))}
    </div>
  );
}

export function WordleGame({ game, ...props }: WordleProps): JSX.Element {
  const round = withWordInHand(props.round, game);
  return (
    <>
      <div class="stage" onPointerDown={() => touchBoard(round)}>
        <Board key={game.wordTurn} round={round} game={game} />
        <Countdown startsAt={game.startsAt} round={round} />
      </div>
      <div class="controls">
        <Clue text={round.clue} />
        <Keyboard
          round={round}
          forWords
          states={keyStates(game.rows)}
          meanings={t().common.tiles}
          onPress={(key) => pressKey(round, key)}
        />
      </div>
    </>
  );
}
