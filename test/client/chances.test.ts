import { describe, expect, test } from 'vitest';
import { nextShots, type Shot } from '../../client/camera.ts';
import { fieldOf } from '../../client/field.ts';
import { highlightsOf } from '../../client/highlights.ts';
import { sidesOf } from '../../client/ranking.ts';
import { momentsOf } from '../../scripts/simulation/moments.ts';
import { seededRandom } from '../../server/base/secrets.ts';
import { cutShort } from '../../server/rooms/play.ts';
import type { Room } from '../../server/rooms/room.ts';
import type { RoundSettings } from '../../server/rooms/round.ts';
import { chancesOf, EVEN_SPLIT } from '../../shared/chances/chances.ts';
import { sum } from '../../shared/chances/forecast.ts';
import type { WordleView } from '../../shared/game-views.ts';
import { begin, guessed, NOON, seated, seenBy, viewer, wordleOf } from '../support/rooms.ts';

const PLAYERS = ['ann', 'ben', 'cat'];
const SCREEN = { ...viewer('screen', 'spectator'), screen: true };

/** Each move is a player and a word, five seconds after the last. */
function raced(moves: string[], options: RoundSettings = { mode: 'random' }) {
  const [room, round] = begin(seated(PLAYERS), options, [wordleOf('spill')]);
  return moves.reduce((next, move, index) => {
    const [player, word] = move.split(' ') as [string, string];
    return guessed(next, round, player, word, NOON + 5000 * (index + 1));
  }, room);
}

function fieldAt(room: Room, seconds: number, who = SCREEN as ReturnType<typeof viewer>) {
  const view = seenBy(room, who);
  const field = fieldOf(view.rounds[0]!, sidesOf(view, view.rounds[0]!), NOON + seconds * 1000);
  return field.map(({ player, chance, at }) => ({ id: player.id, chance, at }));
}

describe('the chance of winning', () => {
  test('is even at the start, and then puts the best colours furthest along the track', () => {
    const start = fieldAt(raced([]), 0);
    for (const { chance, at } of start) expect([chance.toFixed(1), at]).toEqual(['0.3', 0]);
    const field = fieldAt(raced(['ann crane', 'ben spell', 'cat split']), 16);
    expect(field.map(({ id }) => id)).toEqual(['ben', 'cat', 'ann']);
    expect(field.map(({ at }) => at)).toEqual(field.map(({ at }) => at).sort((a, b) => b - a));
  });

  test('is all a solver’s only once nobody can beat them', () => {
    const moves = ['ann crane', 'ann hello', 'ann spill', 'ben spell', 'cat mount', 'cat dough'];
    const open = Object.fromEntries(fieldAt(raced(moves), 31).map((it) => [it.id, it.chance]));
    expect(open.ben).toBeGreaterThan(0.1);
    expect(open.cat).toBe(0);
    expect(open.ann! + open.ben!).toBeCloseTo(1);
    const [first, ...rest] = fieldAt(raced([...moves, 'ben still']), 36);
    expect(first).toEqual({ id: 'ann', chance: 1, at: 1 });
    expect(rest.map(({ id }) => id)).toEqual(['ben', 'cat']);
    expect(fieldAt(raced(moves, { mode: 'random', rankBy: 'time' }), 31)[0]).toEqual(first);
  });

  test('is the same for someone who sees the letters', () => {
    const room = raced(['ann crane', 'ann hello', 'ann spill', 'ben spell']);
    expect(fieldAt(room, 21, viewer('ann'))).toEqual(fieldAt(room, 21));
  });

  test.each(['random', 'royale', 'hangman'] as const)('beats an even split in %s', (mode) => {
    const random = seededRandom('not the games that were fitted');
    const moments = Array.from({ length: 12 }).flatMap(() =>
      momentsOf({ mode }, 4, 20_000, random),
    );
    const error = (rule: typeof chancesOf) =>
      sum(
        moments.flatMap(({ games, race, won }) =>
          rule(games, race).map((chance, index) => (chance - won[index]!) ** 2),
        ),
      );
    expect(error(chancesOf)).toBeLessThan(
      error((games, race) => EVEN_SPLIT.chances(games, race, [])),
    );
  });
});

describe('the camera', () => {
  const cut = (shots: Shot[], wanted: string, now: number, more = {}, busy = '') => {
    const subjects = [...wanted].map((id) => ({ id, busyUntil: id === busy ? now + 1 : 0 }));
    return nextShots(shots, { subjects, places: 3, holdMs: 6000, ...more }, now);
  };
  const ids = (shots: Shot[]) => shots.map(({ id }) => id).join('');
  const opening = cut([], 'abcdef', 0);

  test('holds a board until it has been read, and then changes one at a time, in place', () => {
    expect(ids(cut(opening, 'fedcba', 5999))).toBe('abc');
    expect(ids(cut(opening, 'fedcba', 6000))).toBe('fbc');
    expect(ids(cut(opening, 'fedcba', 6000, {}, 'a'))).toBe('afc');
    expect(ids(cut(opening, 'abdcef', 6000))).toBe('abc');
  });

  test('fills a finisher’s place at once, closes in on the last, and gives the favourite a lane', () => {
    expect(ids(cut(opening, 'acde', 1))).toBe('adc');
    expect(ids(cut(opening, 'c', 1))).toBe('c');
    expect(ids(cut(opening, 'fabc', 1, { mustShowFirst: true }))).toBe('abf');
  });
});

describe('the reveal', () => {
  const shownAfter = (...moves: string[]) => {
    const view = seenBy(cutShort(raced(moves), 'ann', 'stop', NOON + 99_000), SCREEN);
    return highlightsOf(
      sidesOf(view, view.rounds[0]!),
      ({ game }) => (game as WordleView).rows,
    ).map(
      ({ kind, row, players, turn }) => `${kind} ${row.word} ${players.length}, row ${turn + 1}`,
    );
  };

  test('has the commonest wrong word and the nearest miss, but nothing offensive', () => {
    const rude = PLAYERS.map((id) => `${id} bitch`);
    expect(shownAfter(...rude, 'ann crane', 'ben crane', 'cat spell', 'ann spill')).toEqual([
      'commonest crane 2, row 2',
      'nearest spell 1, row 2',
    ]);
  });

  test('has the wildest guess when no two made the same mistake', () => {
    expect(shownAfter('ann crane', 'ben spell', 'ben mount', 'ann spill')).toEqual([
      'wildest mount 1, row 2',
      'nearest spell 1, row 1',
    ]);
  });
});
