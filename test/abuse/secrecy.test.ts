import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hashFor } from '../../server/base/secrets.ts';
import type { Secret } from '../../server/games/secret.ts';
import { MODES } from '../../server/games/modes.ts';
import { scoreGuess } from '../../server/games/wordle/tiles.ts';
import type { Packet } from '../../server/live/packets.ts';
import { UpdateCache, type Member } from '../../server/live/update-cache.ts';
import { stageFor } from '../../server/rooms/challenges/words.ts';
import { addNote, hasFinishedRound } from '../../server/rooms/notes/notes.ts';
import type { Room } from '../../server/rooms/room.ts';
import { gameOf } from '../../server/rooms/rounds.ts';
import { standingsOf } from '../../server/rooms/history/standings.ts';
import { viewChallenges } from '../../server/rooms/views/challenges.ts';
import { viewRoom, viewSummary } from '../../server/rooms/views/snapshot.ts';
import { ENGLISH } from '../../shared/english.ts';
import { join, roomOfTwo, type TestClient } from '../support/client.ts';
import { begin, gaveUp, guessed, NOON, seated, viewer } from '../support/rooms.ts';
import { BUNDLED, englishWith, LANGUAGES, startServer, withAnswers } from '../support/server.ts';

const RUNS = { seed: 20_210_619, numRuns: 30 };
const NOW = NOON;
const PLAYERS = ['ann', 'ben', 'idle'];
const ALPHABET = [...'abcdefghijklmnopqrstuvwxyz'];

interface Story {
  /** The first is played. The rest are a match's words to come. */
  secrets: Secret[];
  moves: { by: string; text: string }[];
  /** What a player writes on their own grid as they finish. */
  note?: string;
}

type Opening = (room: Room, secrets: Secret[]) => [Room, roundId: string];

const OPENINGS: Record<'today' | 'challenge' | 'live' | 'teams' | 'royale', Opening> = {
  today: (room, secrets) => begin(room, { mode: 'daily' }, secrets),
  challenge: (room, secrets) => begin(room, { mode: 'random', players: 'all' }, secrets),
  live: (room, secrets) => begin(room, { mode: 'random' }, secrets),
  teams: (room, secrets) => begin(room, { mode: 'teams', teams: 3 }, secrets),
  royale: (room, secrets) => begin(room, { mode: 'royale' }, secrets),
};

function statesOf({ secrets, moves, note }: Story, open: Opening) {
  const before = seated(PLAYERS);
  const [opened, roundId] = open(before, secrets);
  const words = englishWith({ guesses: new Set(moves.map(({ text }) => text)) });
  const states = [before, opened];
  for (const [index, { by, text }] of moves.entries()) {
    const [room, now] = [states.at(-1)!, NOW + index];
    const game = gameOf(stageFor(room, roundId), roundId, by)!;
    if (game.status !== 'playing') continue;
    try {
      states.push(guessed(room, roundId, by, text, now, words));
    } catch (error) {
      expect(String(error)).toContain(ENGLISH.errors.codes.already_guessed);
    }
    const played = states.at(-1)!;
    if (note && hasFinishedRound(stageFor(played, roundId), roundId, by)) {
      const id = hashFor('note', by + note).toString('hex');
      states.push(
        addNote(played, { id, roundId, authorId: by, playerId: by, text: note, at: now }),
      );
    }
  }
  return states;
}

/** Every update, and a snapshot at every step. Players are served first, to fill the packet cache. */
function messagesOf(story: Story, open: Opening) {
  const told: Record<string, string[]> = {};
  const members = [...PLAYERS, 'spectator'].map((playerId): Member => {
    const inbox = (told[playerId] = [] as string[]);
    const role = playerId === 'spectator' ? 'spectator' : 'player';
    const send = ({ texts }: Pick<Packet, 'texts'>) => void inbox.push(...texts);
    return {
      ...viewer(playerId, role),
      send,
      eject: () => expect.unreachable(),
    };
  });
  for (const [revision, room] of statesOf(story, open).entries()) {
    const edition = new UpdateCache(room, revision);
    for (const member of members) {
      edition.sendTo(member);
      member.lastSent = edition.visibleTo(member);
      const extras = [
        viewSummary(room, NOW),
        standingsOf(room, [], '2026-03'),
        viewChallenges(room, member.playerId),
      ];
      member.send({ texts: [JSON.stringify([viewRoom(member.lastSent, NOW), extras])] } as never);
    }
  }
  return told;
}

function expectSameToOutsiders(one: Story, other: Story, open: Opening) {
  const [first, second] = [messagesOf(one, open), messagesOf(other, open)];
  expect(second.idle).toEqual(first.idle);
  expect(second.spectator).toEqual(first.spectator);
  expect(second.ann).not.toEqual(first.ann);
}

const mover = fc.constantFrom('ann', 'ben');
const shuffledAlphabet = fc.shuffledSubarray(ALPHABET, { minLength: ALPHABET.length });

/** Swapping letters for others throughout changes every word, and no colour, hit or miss. */
function cipherOf(cycle: string[]) {
  return (text: string) =>
    text.replace(/[a-z]/g, (letter) => cycle[(cycle.indexOf(letter) + 1) % 26]!);
}

describe.each(['today', 'challenge', 'live', 'teams'] as const)(
  'in a Wordle round (%s)',
  (kind) => {
    const answer = fc.constantFrom(...BUNDLED.answers);
    const secretsOf = (...answers: string[]): Secret[] =>
      answers.map((each) => ({ game: 'wordle', answer: each, definition: `means ${each}` }));

    test('other answers and guesses with the same colours give the same public messages', () => {
      const moves = fc.array(fc.record({ by: mover, text: fc.option(answer, { freq: 5 }) }), {
        maxLength: 14,
        size: 'max',
      });
      const property = fc.property(
        fc.uniqueArray(answer, { minLength: 4, maxLength: 4 }),
        moves,
        shuffledAlphabet,
        ([word, next, rival, rivalNext], drawn, cycle) => {
          const played = [
            { by: 'ann', text: next! },
            ...drawn.map(({ by, text }) => ({ by, text: text ?? word! })),
          ];
          const story = { secrets: secretsOf(word!, next!), moves: played };
          const cipher = cipherOf(cycle);
          const enciphered = played.map(({ by, text }) => ({ by, text: cipher(text) }));
          expectSameToOutsiders(
            story,
            { secrets: secretsOf(cipher(word!), rivalNext!), moves: enciphered },
            OPENINGS[kind],
          );

          // A cipher keeps a word's repeated letters, so an unrelated answer is tried as well.
          const lookalike = (text: string) => guessColoured(rival!, scoreGuess(word!, text).join());
          // Two guesses with one lookalike would be a repeat in only one of the stories.
          const keys = played.map(({ by, text }) => `${by} ${lookalike(text)}`);
          const matched = played.filter(
            ({ text }, index) => lookalike(text) && keys.indexOf(keys[index]!) === index,
          );
          fc.pre(matched.some(({ by }) => by === 'ann'));
          expectSameToOutsiders(
            { ...story, moves: matched },
            {
              secrets: secretsOf(rival!, rivalNext!),
              moves: matched.map(({ by, text }) => ({ by, text: lookalike(text)! })),
            },
            OPENINGS[kind],
          );
        },
      );
      fc.assert(property, RUNS);
    });
  },
);

test.each(['today', 'challenge', 'live', 'teams'] as const)(
  'other notes give the same messages to all who have not finished (%s)',
  (kind) => {
    const words = fc.uniqueArray(fc.constantFrom(...BUNDLED.answers), {
      minLength: 3,
      maxLength: 3,
    });
    const property = fc.property(words, fc.boolean(), ([answer, miss, other], benFinishes) => {
      const moves = [
        { by: 'ann', text: answer! },
        { by: 'ben', text: miss! },
        ...(benFinishes ? [{ by: 'ben', text: answer! }] : []),
      ];
      const secrets: Secret[] = [{ game: 'wordle', answer: answer! }];
      const [one, another] = [`it is ${answer}`, `not ${other}, no`].map((note) => ({
        secrets,
        moves,
        note,
      }));
      expectSameToOutsiders(one!, another!, OPENINGS[kind]);
      const { ben } = messagesOf(one!, OPENINGS[kind]);
      expect(ben!.join().includes('it is')).toBe(benFinishes);
    });
    fc.assert(property, { ...RUNS, numRuns: 10 });
  },
);

test('in a Royale, other words with the same colours give the same messages to those behind', () => {
  const words = fc.uniqueArray(fc.constantFrom(...BUNDLED.answers), { minLength: 4, maxLength: 4 });
  const picks = fc.array(fc.record({ by: mover, pick: fc.nat(3) }), { maxLength: 30, size: 'max' });
  const property = fc.property(words, picks, shuffledAlphabet, (series, picked, cycle) => {
    const storyIn = (spell: (text: string) => string): Story => ({
      secrets: series.map(spell).map((answer) => ({ game: 'wordle', answer, definition: answer })),
      moves: [{ by: 'ann', pick: 0 }, ...picked].map(({ by, pick }) => ({
        by,
        text: spell(series[pick]!),
      })),
    });
    const givingUp: Opening = (room, secrets) => {
      const [opened, id] = OPENINGS.royale(room, secrets);
      return [gaveUp(opened, id, 'idle'), id];
    };
    for (const open of [OPENINGS.royale, givingUp])
      expectSameToOutsiders(storyIn(String), storyIn(cipherOf(cycle)), open);
  });
  fc.assert(property, RUNS);
});

test('in Teams, a vote that does not play a row sends nothing to a rival or a spectator', () => {
  const votes = fc.array(fc.constantFrom(...BUNDLED.answers), { minLength: 1, maxLength: 5 });
  // Ann's team-mate is idle, so her votes stay proposals.
  const inTwoTeams: Opening = (room, secrets) => begin(room, { mode: 'teams' }, secrets);
  const property = fc.property(votes, (texts) => {
    const secrets: Secret[] = [{ game: 'wordle', answer: 'spill' }];
    const silent = messagesOf({ secrets, moves: [] }, inTwoTeams);
    const told = messagesOf(
      { secrets, moves: texts.map((text) => ({ by: 'ann', text })) },
      inTwoTeams,
    );
    const distinct = (inbox: string[] = []) =>
      new Set(inbox.map((message) => message.replace(/"revision":\d+/, '')));
    for (const who of ['ben', 'spectator'])
      expect(distinct(told[who])).toEqual(distinct(silent[who]));
    expect(told.idle!.join()).toContain(texts.at(-1));
  });
  fc.assert(property, RUNS);
});

const guessesByColours = new Map<string, Map<string, string>>();

function guessColoured(answer: string, colours: string) {
  if (!guessesByColours.has(answer)) {
    const entries = BUNDLED.answers.map((text) => [scoreGuess(answer, text).join(), text] as const);
    guessesByColours.set(answer, new Map(entries));
  }
  return guessesByColours.get(answer)!.get(colours);
}

test('in Hangman, other words with the same hits and misses give the same public messages', () => {
  const run = fc.array(fc.constantFrom(...BUNDLED.drawable), { minLength: 2, maxLength: 4 });
  const moves = fc.array(fc.record({ by: mover, text: fc.constantFrom(...ALPHABET) }), {
    maxLength: 80,
    size: 'max',
  });
  const property = fc.property(run, moves, shuffledAlphabet, (words, played, cycle) => {
    const storyIn = (spell: (text: string) => string, tail: number): Story => {
      // A longer word with more of the same letter, and a further blank, plays just the same.
      const masked = words.map(spell).map((word) => ({
        word: word + word[0]!.repeat(tail),
        hidden: [0, 2, ...Array.from({ length: tail }, (_, index) => word.length + index)],
        definition: `means ${word}`,
      }));
      const spelt = played.map(({ by, text }) => ({ by, text: spell(text) }));
      return { secrets: [{ game: 'hangman', words: masked }], moves: spelt };
    };
    const [first, second] = [storyIn(String, 0), storyIn(cipherOf(cycle), 2)].map((story) =>
      messagesOf(story, OPENINGS.live),
    );
    expect(second!.spectator).toEqual(first!.spectator);
    expect(second!.ann).not.toEqual(first!.ann);
    // Everyone has the same run, so a rival's own first mask is all that may differ.
    const ownMask = /"mask":"\w+"/;
    const unmasked = (inbox: string[] = []) => inbox.map((message) => message.replace(ownMask, ''));
    expect(unmasked(second!.idle)).toEqual(unmasked(first!.idle));
  });
  fc.assert(property, RUNS);
});

test('on a room’s list, other words to come and their clues give everyone else the same messages', () => {
  const word = fc.constantFrom(...BUNDLED.drawable);
  const property = fc.property(
    fc.uniqueArray(word, { minLength: 5, maxLength: 5 }),
    fc.boolean(),
    ([first, ...rest], isRun) => {
      const toldWith = (later: string[]) => {
        const words = [first!, ...later].map((text) => ({
          text,
          tiles: text,
          clue: `about ${text}`,
          language: 'en',
        }));
        const options = {
          mode: isRun ? 'hangman' : 'random',
          list: true,
          rounds: 3,
          hideAll: true,
        } as const;
        const deck = {
          words,
          random: () => 0,
          languageInfo: (code: string) => LANGUAGES.info(code),
        };
        const secrets = MODES[options.mode].dealFromList!(options, deck);
        const moves = [{ by: 'ben', text: isRun ? 'q' : first! }];
        const { ben, idle, spectator } = messagesOf({ secrets, moves }, (room) =>
          begin(room, options, secrets),
        );
        return { ben, idle, spectator };
      };
      const told = toldWith(rest.slice(0, 2));
      expect(toldWith(rest.slice(2))).toEqual(told);
      expect(told.ben!.join()).toContain(`about ${first}`);
    },
  );
  fc.assert(property, RUNS);
});

test('a device is sent its player’s letters only while it is theirs, and the answer only at the end', async () => {
  const server = await startServer({ words: withAnswers('crane'), env: { RATE_LIMITS: 'off' } });
  const misses = 'fjord nymph waltz glyph vixen quick jumpy blitz chunk frown'.split(' ');
  const steps = ['first', 'first', 'second', 'second', 'solve', 'approve', 'approve', 'sign out'];
  const story = fc.shuffledSubarray(steps, { minLength: steps.length });
  const property = fc.asyncProperty(story, fc.boolean(), async (told, byOwner) => {
    const { ann, ben, spectator, code } = await roomOfTwo(server);
    const second = await join(server, code, 'Ben');
    const [device, today] = [second.id, { mode: 'daily', alone: true } as const];
    const [round] = [await ben.start(today), await second.start(today)];
    const unused = [...misses];
    const forbidden = new Set(['crane']);
    let standing = 'asking';
    const guess = async (client: TestClient, text: string) => {
      await client.sync();
      await client.send('round:guess', { round, turn: client.game(round)!.turn, text });
      if (client === ben) forbidden.add(text);
    };
    await second.must('room:request-seat', { playerId: ben.id });
    for (const step of told) {
      if (step === 'first') await guess(ben, unused.pop()!);
      if (step === 'solve') await guess(ben, 'crane');
      if (step === 'second' && standing !== 'out') await guess(second, unused.pop()!);
      if (step === 'approve' && standing === 'asking') {
        await (byOwner ? ann : ben).must('room:answer-request', { into: device, approve: true });
        await expect.poll(() => second.id).toBe(ben.id);
        await second.must('room:resume', { code });
        standing = 'in';
      }
      if (step === 'sign out' && standing === 'in') {
        await ben.must('player:sign-out', { device });
        await expect.poll(() => second.id).not.toBe(ben.id);
        standing = 'out';
      }
      await ben.sync();
      const isOver = ben.game(round)!.status !== 'playing';
      if (standing === 'in') for (const word of misses) forbidden.delete(word);
      if (standing === 'in' && isOver) forbidden.delete('crane');
      await second.send('room:sync', {});
      for (const word of forbidden) expect(second.traffic.join()).not.toContain(`"${word}"`);
      if (!isOver) expect(ben.traffic.join()).not.toContain('"crane"');
    }
    await spectator.must('share:open', await ben.must('round:share', { round }));
    for (const outsider of [ann, spectator])
      expect(outsider.traffic.join()).not.toMatch(new RegExp(`"(crane|${misses.join('|')})"`));
    for (const { socket } of [ann, ben, spectator, second]) socket.disconnect();
  });
  await fc.assert(property, { ...RUNS, numRuns: 12 });
});
