import { describe, expect, test } from 'vitest';
import { play } from '../../server/games/game.ts';
import { stageFor } from '../../server/rooms/challenges/words.ts';
import { CONTESTS } from '../../server/rooms/contests/contests.ts';
import { advance, afterOutages, attend, nextDeadline } from '../../server/rooms/play.ts';
import { cutShort, playMove, unseatPlayer } from '../../server/rooms/play.ts';
import { EMPTY_TABLES, type Room, withInfo } from '../../server/rooms/room.ts';
import type { ContestName, RoundSettings } from '../../server/rooms/round.ts';
import { gameOf as gameOnStage, type Turn } from '../../server/rooms/rounds.ts';
import { decode, editsBetween } from '../../server/store/fields.ts';
import { compareGames } from '../../shared/game-views.ts';
import { begin, gaveUp, guessed, NOON, seated, seenBy, viewer } from '../support/rooms.ts';
import { liveFor, withOnline, wordleOf } from '../support/rooms.ts';
import { DAY, ENGLISH_WORDS } from '../support/server.ts';

// What a room may expect of any contest. A new one must add its row here.

const OPTIONS: Record<ContestName, RoundSettings> = {
  daily: { mode: 'daily' },
  challenge: { mode: 'random', players: 'all', endsAt: NOON + DAY },
  race: { mode: 'random' },
  solo: { mode: 'random', alone: true },
  royale: { mode: 'royale' },
  teams: { mode: 'teams' },
};
const SECRETS = /spill|those|crane/;
const OUTSIDERS = [viewer('ben'), viewer('stranger', 'spectator')];

const gameOf = (room: Room, id: string, who: string) => gameOnStage(stageFor(room, id), id, who);

test('every contest has a row', () => {
  expect(Object.keys(OPTIONS).sort()).toEqual(Object.keys(CONTESTS).sort());
});

describe.each(Object.entries(OPTIONS))('the %s contest', (name, options) => {
  const open = (more: Partial<RoundSettings> = {}) =>
    begin(seated(['ann', 'ben']), { ...options, ...more }, [wordleOf('spill'), wordleOf('those')]);

  test('takes its own request, and gives its starter a game in the round that it names', () => {
    const [room, id] = open();
    expect(stageFor(room, id).rounds.get(id)).toMatchObject({ contest: name, phase: 'playing' });
    expect(gameOf(room, id, 'ann')).toMatchObject({ status: 'playing', startsAt: NOON });
  });

  test('is not started for others by a guest, but for a challenge outside a classroom', () => {
    const room = withInfo(seated(['ann', 'ben']), { clean: name === 'challenge' });
    expect(() => begin(room, options, [wordleOf('spill')], { by: 'ben' })).toThrow(/^Only the/);
  });

  test('takes no guess during its countdown, or from a stranger', () => {
    const [room, id] = open({ countdownSeconds: 3 });
    expect(() => guessed(room, id, 'ann', 'crane', NOON + 2_999)).toThrow('not playing');
    expect(() => guessed(room, id, 'stranger', 'crane', NOON + 3_000)).toThrow('not playing');
    expect(gameOf(guessed(room, id, 'ann', 'crane', NOON + 3_000), id, 'ann')?.guesses).toEqual([
      'crane',
    ]);
  });

  test('counts a repeated turn once', () => {
    const [room, roundId] = open();
    const guess = { turn: 0, text: 'crane', now: NOON, lexicon: ENGLISH_WORDS };
    const turn: Turn = {
      roundId,
      playerId: 'ann',
      move: (secret, game) => play(secret, game, guess),
    };
    const once = playMove(room, turn, NOON);
    expect(playMove(once, turn, NOON)).toBe(once);
  });

  test('refuses a word that is on the board', () => {
    const [room, id] = open();
    const played = guessed(room, id, 'ann', 'crane');
    expect(() => guessed(played, id, 'ann', 'CRANE')).toThrow('already tried');
  });

  test('shows no letter to a rival or a spectator, nor any option that is not declared public', () => {
    const [room, id] = open({ word: 'spill', novelty: 'spill' } as Partial<RoundSettings>);
    const played = guessed(room, id, 'ann', 'crane');
    for (const who of OUTSIDERS) expect(JSON.stringify(seenBy(played, who))).not.toMatch(SECRETS);
    expect(JSON.stringify(seenBy(played, viewer('ann')))).toContain('crane');
    expect(JSON.stringify(seenBy(played, viewer('ann')))).not.toMatch(/spill|those/);
  });

  test('ranks a solve ahead of a game given up', () => {
    const [room, id] = open();
    const orderAfter = (next: Room) => seenBy(next, viewer('ann')).rounds[0]!.games.ann!;
    const [won, lost] = [guessed(room, id, 'ann', 'spill'), gaveUp(room, id, 'ann')];
    expect(compareGames(orderAfter(won), orderAfter(lost))).toBeLessThan(0);
  });

  test('changes only at the deadlines that it declares', () => {
    const [started, id] = open({ seconds: 90 });
    let [room, now] = [withOnline(guessed(started, id, 'ann', 'crane'), ['ben'], NOON), NOON];
    while (now < NOON + 2 * DAY) {
      const next = nextDeadline(room, now);
      expect(advance(room, next - 1)).toBe(room);
      room = advance(advance(room, (now = next)), now);
    }
  });

  test('fixes strict mode for a game at its start', () => {
    const [room, id] = open({ strict: true });
    const played = guessed(room, id, 'ann', 'crane');
    expect(() => guessed(played, id, 'ann', 'house')).toThrow('Strict mode: the word has no E.');
    expect(seenBy(played, viewer('ben')).rounds[0]).toMatchObject({
      games: { ann: { hard: true, strict: true } },
    });
  });

  test('survives being stored', () => {
    const [room, id] = open();
    const played = guessed(room, id, 'ann', 'crane');
    const reread = decode(Object.fromEntries(editsBetween({}, played).set), EMPTY_TABLES as Room);
    expect(seenBy(reread, viewer('ann'))).toEqual(seenBy(played, viewer('ann')));
  });

  test('shows nothing of a player who has left', () => {
    const [room, id] = open();
    const left = advance(unseatPlayer(guessed(room, id, 'ann', 'spill'), 'ann', false), NOON);
    expect(JSON.stringify(seenBy(left, viewer('ben')))).not.toContain('"ann"');
  });
});

const LIVE = Object.entries(OPTIONS).filter(([name]) => !['daily', 'challenge'].includes(name));
const at = (seconds: number) => NOON + seconds * 1000;

describe.each(LIVE)('an outage of the %s contest', (_name, options) => {
  const outage = { from: at(30), to: at(630) };
  const open = () =>
    begin(seated(['ann', 'ben']), { ...options, seconds: 90 }, [wordleOf('spill')]);

  test('is given back, once', () => {
    const resumed = afterOutages(open()[0], [outage]);
    expect(afterOutages(resumed, [outage])).toBe(resumed);
    const phaseAt = (time: number) => liveFor(advance(resumed, time), 'ann').phase;
    expect([phaseAt(at(690) - 1), phaseAt(at(690))]).toEqual(['playing', 'finished']);
  });

  test('is on nobody’s clock', () => {
    const [room, id] = open();
    const played = guessed(afterOutages(room, [outage]), id, 'ann', 'crane', at(631));
    expect(gameOf(played, id, 'ann')?.times).toEqual([31_000]);
  });

  test('does not reopen a word that was over before it', () => {
    const resumed = afterOutages(open()[0], [{ from: at(100), to: at(700) }]);
    expect(liveFor(advance(resumed, at(700)), 'ann').phase).toBe('finished');
  });
});

describe.each(LIVE.filter(([, { alone }]) => !alone))(
  'who takes part in the %s contest',
  (_name, options) => {
    const PLAYERS = ['ann', 'ben', 'cat'];
    const TODAYS = 'daily-1719';
    const open = (room: Room, more: Partial<RoundSettings> = {}, now = NOON) =>
      begin(room, { ...options, teams: 3, seconds: 100, ...more }, [wordleOf('spill')], { now });

    function busy(who: string, room = seated(PLAYERS)) {
      const [begun] = begin(room, { mode: 'daily', alone: true }, [wordleOf('those')], { by: who });
      return guessed(begun, TODAYS, who, 'crane');
    }

    /** Ann solves the word and Cat misses, and then the time runs out. */
    function playedOut([room, id]: [Room, string]) {
      const played = guessed(guessed(room, id, 'cat', 'crane', at(5)), id, 'ann', 'spill', at(6));
      const { phase, games, match } = liveFor(advance(played, at(600)), 'ann');
      return {
        phase,
        players: Object.keys(games).sort(),
        ann: match.points.ann,
        ben: match.points.ben,
      };
    }
    const WITHOUT_BEN = { phase: 'finished', players: ['ann', 'cat'], ann: 2, ben: undefined };

    test('not someone who is busy with today’s word', () => {
      expect(playedOut(open(busy('ben')))).toEqual(WITHOUT_BEN);
    });

    test('not someone who sits it out, before the start or after', () => {
      for (const countdownSeconds of [0, 3]) {
        const [room, id] = open(seated(PLAYERS), { countdownSeconds });
        expect(playedOut([attend(room, 'ben', false, at(1)), id])).toEqual(WITHOUT_BEN);
      }
    });

    test('not someone who goes offline without a move', () => {
      const [room, id] = open(seated(PLAYERS));
      expect(playedOut([withOnline(room, ['ann', 'cat'], NOON), id])).toEqual(WITHOUT_BEN);
    });

    test('someone busy who joins in', () => {
      const [room, id] = open(busy('ben'), { countdownSeconds: 3 });
      const joinedIn = advance(attend(room, 'ben', true, at(1)), at(1));
      expect(playedOut([joinedIn, id])).toMatchObject({ players: PLAYERS, ann: 3 });
    });

    test('but not if they go back to guessing today’s word', () => {
      const [room, id] = open(busy('ben'), { countdownSeconds: 3 });
      const joinedIn = advance(attend(room, 'ben', true, at(1)), at(1));
      expect(playedOut([guessed(joinedIn, TODAYS, 'ben', 'mount', at(2)), id])).toEqual(
        WITHOUT_BEN,
      );
    });

    test('its starter, though today’s word is unfinished', () => {
      const { games, match } = liveFor(open(busy('ann'))[0], 'ann');
      expect([Object.keys(games).sort(), match.absent ?? []]).toEqual([PLAYERS, []]);
    });

    test('not a host who chose to watch the last game, until they say that they play', () => {
      const watched = cutShort(open(seated(PLAYERS), { hostPlays: false })[0], 'ann', 'stop', NOON);
      const isDealt = (more: Partial<RoundSettings>, now = at(60)) =>
        'ann' in liveFor(open(watched, more, now)[0], 'ann').games;
      expect([isDealt({}), isDealt({ hostPlays: true }), isDealt({}, at(18_000))]).toEqual([
        false,
        true,
        true,
      ]);
    });
  },
);
