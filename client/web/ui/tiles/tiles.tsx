import type { JSX } from 'preact';
import { lengthOf, tilesOf } from '../../../../shared/alphabet.ts';
import type { Row, Tiles, TileStatus } from '../../../../shared/game-views.ts';
import { marksIn } from '../../../../shared/marks.ts';
import type { RoundView } from '../../../../shared/round-views.ts';
import { gridOf } from '../../../rounds.ts';
import { t } from '../../session/text/messages.ts';
import { hasOwnCapital, inCapitals } from './capitals.ts';
import { useSyllables, type Spell } from './syllables.ts';

interface Letters {
  word?: string;
  tiles?: Partial<Tiles>;
}

interface Place {
  place: number;
  letter?: string;
  state?: TileStatus;
}

export function countTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

function placesOf({ word = '', tiles }: Letters, length: number): Place[] {
  const letters = tilesOf(word);
  return countTo(length).map((place) => ({
    place,
    letter: letters[place]?.trim(),
    state: tiles?.[place],
  }));
}

function describeTile({ letter = '', state }: Place): string {
  return (
    [inCapitals(letter), state && t().common.tiles[state]].filter(Boolean).join(' ') ||
    t().common.emptyTile
  );
}

export function describeRow(row: Row): string {
  return placesOf(row, row.tiles.length).map(describeTile).join(', ');
}

/** In a row that is being typed. The arrow keys move it too. */
interface Cursor {
  at: number;
  moveTo(place: number): void;
}

export function Tile(props: Place & { label?: string; cursor?: Cursor }): JSX.Element {
  const { place, letter, state, label, cursor } = props;
  return (
    <span
      class="tile"
      {...(label && { role: 'img' as const, 'aria-label': label })}
      style={{ '--order': place }}
      aria-current={cursor?.at === place || undefined}
      onClick={cursor && ((): void => cursor.moveTo(place))}
      data-state={state}
      data-lower={!hasOwnCapital(letter ?? '') || undefined}
    >
      {letter || undefined}
    </span>
  );
}

/** How many tiles wide a row is. A mark takes half of one. */
export function spanOf(length: number, pattern?: string): number {
  return length + marksIn(pattern).join('').length / 2;
}

/** A row's tiles, with the spaces, hyphens and apostrophes of its pattern fixed among them. */
export function amongMarks(tiles: JSX.Element[], pattern?: string): JSX.Element[] {
  if (!pattern) return tiles;
  return marksIn(pattern).flatMap((marks, place) => [
    ...[...marks].map((mark, at) => (
      <span key={`${place}.${at}`} class="mark">
        {mark}
      </span>
    )),
    ...tiles.slice(place, place + 1),
  ]);
}

/** As long as its word, unless it is given a length. */
export function TileRow(
  props: Letters & { length?: number; pattern?: string; cursor?: Cursor },
): JSX.Element {
  const { length = lengthOf(props.word ?? ''), pattern, cursor } = props;
  const tiles = placesOf(props, length).map((each) => (
    <Tile key={each.place} {...each} label={describeTile(each)} cursor={cursor} />
  ));
  return (
    <div class="tile-row" translate={false}>
      {amongMarks(tiles, pattern)}
    </div>
  );
}

export function Syllables({ word = '', spell }: { word?: string; spell: Spell }): JSX.Element {
  return (
    <span class="syllables" lang="ko" translate={false}>
      {spell(word)}
    </span>
  );
}

interface MiniGridProps {
  round: RoundView;
  rows: Row[];
  /** How many rows are drawn, if not all. */
  height?: number;
  /** The number of the first of these rows. */
  first?: number;
}

/** Someone's whole grid, small. To a screen reader it is one picture, not thirty. */
export function MiniGrid({ round, rows, height, first = 1 }: MiniGridProps): JSX.Element {
  const { length, maxGuesses } = gridOf(round);
  const spell = useSyllables(round.language);
  const fit = round.pattern && { '--fit': length / spanOf(length, round.pattern) };
  const described = rows.map(
    (row, turn) => `${t().common.row({ number: first + turn })}: ${describeRow(row)}.`,
  );
  return (
    <div class="mini-grid" role="img" aria-label={described.join(' ') || t().common.emptyTile}>
      {countTo(height ?? maxGuesses).map((turn) => (
        <div key={turn} class="spelt-row">
          <div class="tile-row" translate={false} style={fit}>
            {amongMarks(
              placesOf(rows[turn] ?? {}, length).map((each) => <Tile key={each.place} {...each} />),
              round.pattern,
            )}
          </div>
          {spell && round.revealed && <Syllables word={rows[turn]?.word} spell={spell} />}
        </div>
      ))}
    </div>
  );
}
