import { type FuseChange, type GameView, traitsOf } from '../shared/game-views.ts';
import type { RoomView } from '../shared/room-views.ts';
import type { RoundView } from '../shared/round-views.ts';
import { onShow, type Racer } from './ranking.ts';
import { gridOf, hasLanes, solvedBy } from './rounds.ts';

export type MomentKind = 'solved' | 'oneAway' | 'lastGuess' | 'out' | 'hit';

const BAD_NEWS: MomentKind[] = ['lastGuess', 'out'];
const SUSPENSE: MomentKind[] = ['oneAway', 'lastGuess'];

/** Something worth telling an audience. It is read from colours and counts alone. */
export interface Moment {
  kind: MomentKind;
  name: string;
  /** Whom a solve has hit, and the seconds that it cost them. */
  blow?: { target: string; seconds: number };
}

function kindOf(round: RoundView, game: GameView, before: GameView): MomentKind | undefined {
  if (solvedBy(game) > solvedBy(before)) return 'solved';
  if (hasLanes(round) && game.status === 'lost' && before.status === 'playing') return 'out';
  if (game.turn === before.turn || game.status !== 'playing') return undefined;
  return traitsOf(round).suspense?.(game, gridOf(round).maxGuesses);
}

/** The blows dealt between two rankings, by who dealt them. */
function blowsBetween(
  known: Map<string, GameView>,
  after: Racer[],
): Map<string | undefined, Moment['blow']> {
  const blows = after.flatMap(({ player, game }) => {
    const seen = changesOf(known.get(player.id) ?? game).at(-1)?.number ?? 0;
    return changesOf(game)
      .filter(({ kind, number }) => kind === 'hit' && number > seen)
      .map(({ by, ms }) => [by, { target: player.name, seconds: Math.ceil(-ms / 1000) }] as const);
  });
  return new Map(blows);
}

function changesOf(game: GameView): readonly FuseChange[] {
  if ('changes' in game) return game.changes ?? [];
  return [];
}

/** Newest first. What is said again takes the place of what was said before. */
export function latestOf<Told extends Moment>(moments: Told[], most: number): Told[] {
  const isFirst = ({ kind, name }: Told, index: number): boolean =>
    moments.findIndex((other) => other.kind === kind && other.name === name) === index;
  return moments.filter(isFirst).slice(0, most);
}

/** Suspense ends with its player's game. */
export function stillTrue<Told extends Moment>(moments: Told[], racers: Racer[]): Told[] {
  const isPlaying = (name: string): boolean =>
    racers.some(({ player, game }) => player.name === name && game.status === 'playing');
  return moments.filter(({ kind, name }) => !SUSPENSE.includes(kind) || isPlaying(name));
}

/** What has happened between two rankings of one round. */
export function momentsBetween(
  room: RoomView,
  round: RoundView,
  before: Racer[],
  after: Racer[],
): Moment[] {
  const known = new Map(before.map(({ player, game }) => [player.id, game]));
  const blows = blowsBetween(known, after);
  return onShow(room, after).flatMap(({ player: { id, name }, game }) => {
    const kind = kindOf(round, game, known.get(id) ?? game);
    if (!kind || (room.topFive && BAD_NEWS.includes(kind))) return [];
    return withBlow(room, { kind, name }, blows.get(id));
  });
}

function withBlow({ topFive }: RoomView, moment: Moment, blow: Moment['blow']): Moment {
  if (!blow || topFive || moment.kind !== 'solved') return moment;
  return { ...moment, kind: 'hit', blow };
}
