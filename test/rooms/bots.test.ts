import { expect, test } from 'vitest';
import { seededRandom } from '../../server/base/secrets.ts';
import { SKILLS, solverFor } from '../../server/games/wordle/bot.ts';
import { scoreGuess } from '../../server/games/wordle/tiles.ts';
import { advance, nextDeadline } from '../../server/rooms/play.ts';
import { EMPTY_TABLES, type Room } from '../../server/rooms/room.ts';
import type { RoundSettings } from '../../server/rooms/round.ts';
import { decode, editsBetween } from '../../server/store/fields.ts';
import { begin, gaveUp, guessed, liveFor, NOON, seated, wordleOf } from '../support/rooms.ts';
import { BUNDLED, ENGLISH_WORDS, englishWith, HOUR } from '../support/server.ts';

const WORDS = BUNDLED.answers.slice(0, 12);

function open(options: RoundSettings, words = WORDS) {
  return begin(seated(['ann']), { bots: 3, ...options }, words.map(wordleOf));
}

const botGames = (room: Room) =>
  Object.entries(liveFor(room, 'ann').games)
    .filter(([id]) => id !== 'ann')
    .map(([, game]) => game);

test.each([{ mode: 'random' }, { mode: 'random', alone: true }, { mode: 'royale' }] as const)(
  'in %j, bots move at their deadlines, the same after a restart, and show only colours',
  (options) => {
    const [started] = open(options);
    const stored = decode(Object.fromEntries(editsBetween({}, started).set), EMPTY_TABLES as Room);
    let [room, now] = [started, NOON];
    while ((now = nextDeadline(room, now)) < NOON + 100_000) {
      expect(advance(room, now - 1)).toBe(room);
      room = advance(room, now);
    }
    expect(liveFor(advance(stored, NOON + 99_999), 'ann')).toEqual(liveFor(room, 'ann'));
    expect(botGames(room).map(({ turn }) => turn > 1)).toEqual([true, true, true]);
    expect(JSON.stringify(liveFor(room, 'ann'))).not.toMatch(/"word"|"plans"|"answer"/);
    expect([room.seats.size, liveFor(room, 'ann').bots![0]]).toEqual([
      1,
      { id: 'bot-1', name: 'Bot Ada', strength: 'medium' },
    ]);
  },
);

test('a match does not wait for its bots, and leaves them out of the evening', () => {
  const [started, id] = open({ mode: 'random' });
  const room = guessed(started, id, 'ann', WORDS[0]!, NOON + 1);
  const { phase, match, evening } = liveFor(room, 'ann');
  expect([phase, evening!.points]).toEqual(['finished', { ann: 4 }]);
  expect(match.points).toMatchObject({ ann: 4, 'bot-1': expect.any(Number) });
  expect(botGames(room).every(({ turn, status }) => turn > 0 && status !== 'playing')).toBe(true);
  expect(botGames(advance(room, match.nextAt!)).map(({ turn }) => turn)).toEqual([0, 0, 0]);
});

test('a Royale ends when its last person is out, and the bot with the most time wins', () => {
  const [started, id] = open({ mode: 'royale', botStrength: 'expert' });
  const quit = gaveUp(advance(started, NOON + 60_000), id, 'ann', NOON + 60_000);
  for (const room of [quit, advance(started, NOON + HOUR)]) {
    const { phase, games } = liveFor(room, 'ann');
    expect([phase, games.ann!.status]).toEqual(['finished', 'lost']);
    expect(botGames(room).filter(({ status }) => status === 'won')).toMatchObject([
      { ms: games.ann!.ms, outAt: Math.max(...botGames(room).map(({ outAt }) => outAt!)) },
    ]);
  }
});

test('a stronger bot needs fewer guesses', () => {
  const random = seededRandom('strength');
  const solvers = BUNDLED.answers
    .slice(0, 150)
    .map((word) => solverFor(word, ENGLISH_WORDS, random));
  const [easy, medium, expert] = Object.values(SKILLS).map(
    (skill) => solvers.flatMap((solve) => solve(skill)).length,
  );
  expect([easy! > medium!, medium! > expert!]).toEqual([true, true]);
});

test('a bot needs several guesses at a word of a length that no list has', () => {
  const solve = solverFor('qqwwxxzzyyvv', englishWith({ drawable: [] }), seededRandom('long'));
  expect(solve(SKILLS.expert).length).toBeGreaterThan(1);
});

test.each(Object.entries(SKILLS))(
  'a script that has studied the %s bot seldom finds the word',
  (_name, skill) => {
    const answers = BUNDLED.answers.slice(0, 200);
    const lexicon = englishWith({ answers });
    const gridOf = (answer: string, seed: string) =>
      solverFor(
        answer,
        lexicon,
        seededRandom(seed + answer),
      )(skill)
        .map(([guess]) => scoreGuess(answer, guess))
        .join();
    const learnt = new Map(
      [...'abcde'].flatMap((seed) =>
        answers.map((answer) => [gridOf(answer, seed), answer] as const),
      ),
    );
    const found = answers.filter((answer) => learnt.get(gridOf(answer, 'today')) === answer);
    expect(found.length).toBeLessThan(answers.length / 10);
  },
);
