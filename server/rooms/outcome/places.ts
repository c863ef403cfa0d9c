import { compareGames } from '../../../shared/game-views.ts';
import { NO_STANDING, type Places } from '../../../shared/outcome-views.ts';
import { POINTS_FOR_A_SOLVE, pointsForBeating } from '../../../shared/points.ts';
import { byId } from '../../base/objects.ts';
import { Memo } from '../../base/memo.ts';
import { rulesOf } from '../../games/secret.ts';
import type { Game } from '../../games/rules.ts';
import type { Room } from '../room.ts';
import type { Entry, LiveRound, Round } from '../round.ts';
import { entriesOf, orderByRules, playersAt } from '../rounds.ts';

// The one rule for places, in a word, a match or an evening.

export type Points = Record<string, number>;

interface Merit {
  readonly order: number[];
  readonly hasScored: boolean;
}

/** A player, a bot or a team. */
export interface Side extends Merit {
  readonly players: readonly string[];
}

/** Only the game that has just been played is looked at again. */
const merits = new Memo<Game, Merit>();

function meritOf(round: Round, game: Game): Merit {
  // An owner may change the rule for ties during a day.
  return merits.of(game, `${round.id} ${round.options.untimed}`, () => {
    const results = rulesOf(round.secret).results(round.secret, game);
    const hasScored = game.status === 'won' || results.some((each) => each.solvedIn);
    return { order: orderByRules(round, game), hasScored };
  });
}

function withoutBenched(round: LiveRound, entries: Entry[]): Entry[] {
  const { bench } = round;
  if (!bench) return entries;
  return entries.filter((entry) => playersAt(round, entry).some((id) => !(id in bench)));
}

/** A day's bot is only company, and has no entry. */
export function rankedEntries(room: Room, round: Round): Entry[] {
  const entries = entriesOf(room, round.id);
  if (round.type === 'live') return withoutBenched(round, entries);
  return entries;
}

export function sidesByGame(room: Room, round: Round): Side[] {
  return rankedEntries(room, round).map((entry) => sideOf(round, entry));
}

export function sideOf(round: Round, entry: Entry): Side {
  const { order, hasScored } = meritOf(round, entry.game);
  return { players: playersAt(round, entry), order, hasScored };
}

/** With `boards`, the members of a team are one side. They all have its points. */
export function sidesByPoints(
  points: Points,
  boards: Round['boards'] = {},
  tiebreak: Points = {},
): Side[] {
  const sides = new Map<string, Side>();
  for (const [id, total] of Object.entries(points)) {
    const players = [...(sides.get(boards[id] ?? id)?.players ?? []), id];
    const order = [-total, 0 - (tiebreak[id] ?? 0)];
    sides.set(boards[id] ?? id, { players, order, hasScored: total > 0 });
  }
  return [...sides.values()];
}

/** Best first, in groups of equals. */
function tiersOf(sides: Side[]): Side[][] {
  const tiers: Side[][] = [];
  for (const side of [...sides].sort(compareGames)) {
    const [equal] = tiers.at(-1) ?? [];
    if (!equal || compareGames(equal, side) !== 0) tiers.push([]);
    tiers.at(-1)?.push(side);
  }
  return tiers;
}

/**
 * A number for each player with a place, from how many sides are ahead of theirs and behind it.
 * A place goes to whoever has scored, or has outlasted someone who has.
 */
function byRank(sides: Side[], value: (ahead: number, behind: number) => number): Places {
  const tiers = tiersOf(sides);
  const last = tiers.findLastIndex((tier) => tier.some(({ hasScored }) => hasScored));
  const values = byId<number>();
  let ahead = 0;
  for (const tier of tiers.slice(0, last + 1)) {
    const shared = value(ahead, sides.length - ahead - tier.length);
    for (const id of tier.flatMap(({ players }) => players)) values[id] = shared;
    ahead += tier.length;
  }
  return values;
}

export function placesOf(sides: Side[]): Places {
  if (!sides.some(({ hasScored }) => hasScored)) return NO_STANDING.places;
  return byRank(sides, (ahead) => ahead + 1);
}

export function earningsOf(sides: Side[]): Points {
  const nothing = sides.flatMap(({ players }) => players).map((id) => [id, 0] as const);
  return {
    ...Object.fromEntries(nothing),
    ...byRank(sides, (_ahead, behind) => pointsForBeating(behind)),
  };
}

/** A solve earns one point, however long it took. */
export function solvesOf(sides: Side[]): Points {
  return Object.fromEntries(
    sides.flatMap(({ players, hasScored }) =>
      players.map((id) => [id, Number(hasScored) * POINTS_FOR_A_SOLVE]),
    ),
  );
}
