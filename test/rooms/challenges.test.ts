import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applyUpdate } from '../../client/apply-update.ts';
import { roundToFollow } from '../../client/terminal/commentator.ts';
import { areLevel, hasResult, isLeftToOthers } from '../../client/web/challenges/progress.ts';
import { UpdateCache, type Member } from '../../server/live/update-cache.ts';
import { wordsToRate } from '../../server/rooms/ratings/past-words.ts';
import { beginWord, decline, endEarly, openWord } from '../../server/rooms/challenges/playing.ts';
import { challenge as contest } from '../../server/rooms/contests/challenge.ts';
import { startersOf } from '../../server/rooms/contests/daily.ts';
import { advance, unseatPlayer } from '../../server/rooms/play.ts';
import { withInfo, type Room } from '../../server/rooms/room.ts';
import type { RoundSettings } from '../../server/rooms/round.ts';
import { mergeSeats } from '../../server/rooms/seats/merging.ts';
import { erasePlayer } from '../../server/rooms/seats/moderation.ts';
import { viewChallenges } from '../../server/rooms/views/challenges.ts';
import { practiceFor } from '../../server/rooms/views/reports.ts';
import { viewRoom } from '../../server/rooms/views/snapshot.ts';
import { editsBetween } from '../../server/store/fields.ts';
import type { ChallengeUpdate } from '../../shared/challenges.ts';
import { Refusal } from '../../shared/errors.ts';
import { begin, gaveUp, guessed, joined, liveFor, NOON } from '../support/rooms.ts';
import { seated, seenBy, viewer, wordleOf } from '../support/rooms.ts';
import { DAY } from '../support/server.ts';

const WORDS = ['spill', 'those'];

/** A room with a clock. Each step takes a second, and is in the challenge made last. */
class Club {
  room: Room;
  now = NOON;
  id = '';
  private made = 0;

  constructor(players = ['ann', 'ben', 'cat']) {
    this.room = seated(players);
  }

  do(edit: (room: Room, now: number) => Room, ms = 1000) {
    this.now += ms;
    this.room = advance(edit(advance(this.room, this.now), this.now), this.now);
    return this;
  }

  challenge(by: string, options: Partial<RoundSettings>, words = WORDS) {
    const start = {
      ...{ id: `C${++this.made}`, by, language: 'en', secrets: words.map(wordleOf) },
      options: { mode: 'random' as const, ...options },
      listName: options.list ? 'Week 1' : undefined,
    };
    this.do((room, now) => contest.start(room, start, now));
    this.id = start.id;
    return this;
  }

  /** Begins the player's next word, or goes on with it. */
  play(by: string, ...texts: string[]) {
    this.do((room, now) => beginWord(room, { by, challenge: this.id, countdownSeconds: 0 }, now));
    const [round] = this.room.opened.get(by)!;
    for (const text of texts) this.do((room, now) => guessed(room, round!, by, text, now));
    return this;
  }

  /** A duel of one word, which Ann solves at once and Ben at his second try. */
  annBeatsBen() {
    this.challenge('ann', { players: ['ben'] }, ['spill']);
    return this.play('ann', 'spill').play('ben', 'crane', 'spill');
  }

  wait(ms: number) {
    return this.do((room) => room, ms);
  }

  list(who: string) {
    return viewChallenges(this.room, who);
  }

  seen(who: string) {
    return this.list(who).challenges.find(({ id }) => id === this.id)!;
  }

  rounds(who: string) {
    return seenBy(this.room, viewer(who)).rounds;
  }
}

/** Connections that keep what they are sent, and apply it as a client does. */
function connect(room: Room, ids: string[]) {
  let revision = 0;
  const first = new UpdateCache(room, revision);
  const clients = ids.map((id) => {
    const client = {
      id,
      sent: [] as string[],
      view: undefined!,
      listed: undefined!,
      member: undefined!,
    } as {
      id: string;
      sent: string[];
      view: ReturnType<typeof viewRoom>;
      listed: Map<string, unknown>;
      member: Member;
    };
    const hear = (text: string) => {
      client.sent.push(text);
      const [event, payload] = JSON.parse(text);
      if (event === 'room:update') return void (client.view = applyUpdate(client.view, payload));
      const { removed, challenges } = payload as ChallengeUpdate;
      for (const each of removed) client.listed.delete(each);
      for (const each of challenges) client.listed.set(each.id, each);
    };
    const send: Member['send'] = ({ texts }) => texts.forEach(hear);
    client.member = { ...viewer(id), send, eject: () => undefined };
    client.member.lastSent = first.visibleTo(client.member);
    client.view = plain(viewRoom(client.member.lastSent, NOON));
    client.listed = listedFor(room, id);
    return client;
  });
  const publish = (next: Room) => {
    const cache = new UpdateCache(next, ++revision);
    for (const { member } of clients) cache.sendTo(member);
  };
  return { clients, publish };
}

const plain = <Value>(value: Value) => JSON.parse(JSON.stringify(value)) as Value;
const listedFor = (room: Room, id: string) =>
  new Map<string, unknown>(plain(viewChallenges(room, id).challenges).map((it) => [it.id, it]));

describe('a duel', () => {
  test('hides the recording until the later player begins, and then shows its colours', () => {
    const club = new Club().challenge('ann', { players: ['ben'] });
    club.play('ann', 'crane', 'spill').play('ann', 'those');
    expect(club.rounds('ben')).toEqual([]);
    expect(club.seen('ben')).toMatchObject({ outcome: { leaders: [], settled: false } });
    expect(club.seen('ben').players.map(({ points }) => points)).toEqual([0, 0]);
    expect(() => openWord(club.room, 'ben', club.id, 1)).toThrow('not playing');

    const [round] = club.play('ben').rounds('ben');
    expect(round).toMatchObject({ challenge: { number: 1, of: 2 }, games: { ann: { turn: 2 } } });
    expect(round!.games.ben!.startsAt).toBe(club.now);
    expect(JSON.stringify(round)).not.toMatch(/crane|spill/);
    expect(() => openWord(club.room, 'ben', club.id, 2)).toThrow('not playing');
  });

  test('tells a player the score of the words that they have finished, and no more', () => {
    const club = new Club().challenge('ann', { players: ['ben'] });
    club.play('ann', 'crane', 'spill').play('ann', 'those').play('ben', 'spill');
    const pointsFor = (who: string) =>
      Object.fromEntries(club.seen(who).players.map(({ id, points }) => [id, points]));
    expect([pointsFor('ben'), pointsFor('ann')]).toEqual([
      { ben: 2, ann: 1 },
      { ben: 2, ann: 2 },
    ]);
    club.play('ben', 'crane', 'those');
    expect(club.seen('ann')).toMatchObject({
      closed: 'finished',
      outcome: { leaders: ['ann', 'ben'], settled: true },
    });
    expect(club.list('ann').rivals).toEqual({ ben: { won: 0, lost: 0, drawn: 1 } });
    expect(() => club.play('ann')).toThrow('not playing');
  });

  test('goes back to the word in hand when it is asked for again', () => {
    const club = new Club().challenge('ann', { players: ['ben'] }).play('ann', 'crane');
    expect(beginWord(club.room, { by: 'ann', challenge: club.id }, club.now + 5)).toBe(club.room);
  });

  test('draws nobody else in, and is not waited for by the room’s live game', () => {
    const club = new Club().challenge('ben', { players: ['cat'] });
    const { clients, publish } = connect(club.room, ['ann']);
    publish(club.play('ben', 'crane').room);
    expect([clients[0]!.sent, club.list('ann').challenges, club.rounds('ann')]).toEqual([
      [],
      [],
      [],
    ]);
    expect(() => club.play('ann')).toThrow('not playing');
    club.do((room, now) => begin(room, { mode: 'random' }, [wordleOf('mount')], { now })[0]);
    expect(liveFor(club.room, 'ann').match.absent).toEqual(['ben']);
    expect(club.play('ben', 'spill').seen('ben').players[0]).toMatchObject({ finished: 1 });
  });

  test('is not taken by the terminal for a day’s word or a live game', () => {
    const club = new Club().challenge('ann', { players: ['ben'] }).play('ann', 'crane');
    expect(roundToFollow(seenBy(club.room, viewer('ann')), 'ann')).toBeUndefined();
    club.do((room, now) => begin(room, { mode: 'daily' }, [wordleOf('mount')], { now })[0]);
    expect(roundToFollow(seenBy(club.room, viewer('ann')), 'ann')?.id).toBe('daily-1719');
  });

  test('can be declined before it is begun, and then counts for nothing', () => {
    const club = new Club().challenge('ann', { players: ['ben'] }).play('ann', 'crane');
    expect(() => decline(club.room, 'ann', club.id)).toThrow('is begun');
    const before = club.do((room) => decline(room, 'ben', club.id)).room;
    expect(club.list('ben').challenges).toEqual([]);
    expect(club.play('ann', 'spill').seen('ann')).toMatchObject({
      closed: 'declined',
      declined: [{ id: 'ben' }],
    });
    expect([club.list('ann').rivals, wordsToRate(before, club.room)]).toEqual([{}, []]);
  });

  test('expires after a week, and only the words that both finished are kept', () => {
    const club = new Club().challenge('ann', { players: ['ben'] });
    const { endsAt } = club.seen('ann');
    expect(endsAt).toBe(club.now + 7 * DAY);
    club
      .play('ann', 'spill')
      .play('ann', 'those')
      .play('ben', 'crane', 'spill')
      .play('ben', 'mount');
    const before = club.room;
    expect(club.wait(7 * DAY).seen('ben')).toMatchObject({ closed: 'expired', endsAt });
    expect(club.rounds('ben')[0]).toMatchObject({
      phase: 'finished',
      solution: { answer: 'those' },
    });
    const results = [
      { playerId: 'ann', solved: true, guesses: 1, ms: 1000 },
      { playerId: 'ben', solved: true, guesses: 2, ms: 2000 },
    ];
    expect(wordsToRate(before, club.room)).toMatchObject([
      { id: club.id, endedAt: endsAt, words: [results] },
    ]);
    expect(club.list('ann').rivals).toEqual({ ben: { won: 1, lost: 0, drawn: 0 } });
  });

  test.each([
    ['stays away', (club: Club) => club.wait(7 * DAY)],
    ['stops in mid-word', (club: Club) => club.play('ben', 'crane').wait(7 * DAY)],
    [
      'gives up',
      (club: Club) => club.play('ben').do((room, now) => gaveUp(room, 'C1-2', 'ben', now)),
    ],
  ])('is lost by the same score when a player who leads %s', (_how, leave) => {
    const club = new Club().challenge('ann', { players: ['ben'] });
    club.play('ben', 'spill').play('ann', 'crane', 'spill').play('ann', 'those');
    const seen = leave(club).seen('ann');
    expect(seen.players).toMatchObject([
      { id: 'ann', points: 3 },
      { id: 'ben', points: 2 },
    ]);
    expect([hasResult(seen), seen.outcome.leaders]).toEqual([true, ['ann']]);
    expect(club.list('ben').rivals).toEqual({ ann: { won: 0, lost: 1, drawn: 0 } });
  });

  test('stays in view while it waits, and has no result if the rival never begins', () => {
    const club = new Club().challenge('ann', { players: ['ben'] }, ['spill']).play('ann', 'spill');
    expect(['ann', 'ben'].map((id) => isLeftToOthers(club.seen(id), id))).toEqual([true, false]);
    const seen = club.wait(7 * DAY).seen('ann');
    expect([hasResult(seen), isLeftToOthers(seen, 'ann')]).toEqual([false, false]);
    expect(club.list('ann').rivals).toEqual({});
  });

  test.each([
    [1, 3, [4, 4]],
    [7, 3, [8, 8]],
    [9, 3, [8, 12]],
    [1, 0, [8, 1]],
  ])(
    'in a wait of 8 s, a tap after %i s for a count of %i starts them at %j',
    (after, count, starts) => {
      const club = new Club().challenge('ann', { players: ['ben'] });
      const tap = (by: string, countdownSeconds: number) => (room: Room, now: number) =>
        beginWord(room, { by, challenge: club.id, countdownSeconds }, now);
      const isLevel = () => areLevel(club.seen('ben').players[0]!, club.seen('ben').players[1]!);
      expect(isLevel()).toBe(true);
      const { now } = club.do(tap('ann', 8));
      expect([isLevel(), club.rounds('ben')]).toEqual([false, []]);
      const { games } = club.do(tap('ben', count), after * 1000).rounds('ben')[0]!;
      expect([games.ann!, games.ben!].map(({ startsAt }) => (startsAt - now) / 1000)).toEqual(
        starts,
      );
    },
  );

  test('keeps whoever is guessing in it out of the host’s start of today’s word', () => {
    const club = new Club().challenge('ben', { players: ['cat'] }).play('ben', 'crane');
    const start = {
      id: '',
      by: 'ann',
      language: 'en',
      secrets: [],
      options: { mode: 'daily' as const },
    };
    expect(startersOf(club.room, start)).toEqual(['ann', 'cat']);
    expect(startersOf(club.play('ben', 'spill').room, start)).toEqual(['ann', 'ben', 'cat']);
  });

  test('is forgotten after two weeks, but for the pair’s score', () => {
    const club = new Club()
      .annBeatsBen()
      .annBeatsBen()
      .wait(14 * DAY);
    const { challenges, challengeEntries, opened } = club.room;
    expect([challenges.size, challengeEntries.size, opened.size]).toEqual([0, 0, 0]);
    expect(club.list('ben').rivals).toEqual({ ann: { won: 0, lost: 2, drawn: 0 } });
  });
});

describe('a chosen word', () => {
  const chosen = () => new Club().challenge('ann', { mode: 'custom', players: 'all' }, ['spill']);

  test('is watched by whoever chose it, who cannot play it', () => {
    const club = chosen().play('ben', 'crane');
    expect(() => club.play('ann')).toThrow('not playing');
    club.do((room) => openWord(room, 'ann', club.id, 1));
    expect(club.rounds('ann')).toMatchObject([
      { setterId: 'ann', games: { ben: { rows: [{ word: 'crane' }] } } },
    ]);
    const before = club.play('ben', 'spill').room;
    expect(club.play('cat', 'spill').seen('ann').outcome).toMatchObject({
      leaders: ['cat'],
      settled: true,
    });
    expect(wordsToRate(before, club.room)).toEqual([]);
  });

  test('is ended early by nobody else, and goes with their data', () => {
    const club = chosen();
    expect(() => endEarly(club.room, 'ben', club.id, club.now)).toThrow('Only the');
    expect(
      viewChallenges(endEarly(club.room, 'ann', club.id, club.now), 'ben').challenges,
    ).toMatchObject([{ closed: 'ended' }]);
    expect(erasePlayer(club.room, 'ann', club.now).challenges.size).toBe(0);
  });
});

describe('homework', () => {
  test('shows a pupil their own results alone, and its setter everyone’s', () => {
    const club = new Club().challenge('ann', { players: 'all', list: true });
    club.play('ben', 'crane', 'spill').play('cat', 'spill');
    expect(Object.keys(club.rounds('cat')[0]!.games)).toEqual(['cat']);
    expect(club.seen('cat').players).toMatchObject([{ id: 'cat', solved: 1, place: undefined }]);
    expect(JSON.stringify([club.rounds('ben'), club.list('ben')])).not.toContain('"cat"');
    expect(club.seen('ann').players.map(({ id }) => id)).toEqual(['cat', 'ben']);
  });

  test('leaves every unsolved word to practise once it is due, and none before', () => {
    const club = new Club().challenge('ann', { players: 'all', list: true }).play('ben', 'crane');
    expect(practiceFor(club.room, 'cat', club.id)).toEqual([]);
    club.wait(8 * DAY);
    expect(practiceFor(club.room, 'ben', club.id)).toEqual([
      { word: 'spill', typed: ['crane'] },
      { word: 'those', typed: [] },
    ]);
    expect(practiceFor(club.room, 'cat', club.id).map(({ word }) => word)).toEqual(WORDS);
  });

  test('stays open for a pupil who joins later, cannot be declined, and ranks by words solved', () => {
    const club = new Club(['ann']).challenge('ann', { players: 'all', list: true });
    expect(club.seen('ann')).toMatchObject({ title: 'Week 1', outcome: { settled: false } });
    for (const id of ['ben', 'cat', 'dan']) club.do((room, now) => joined(room, id, now));
    expect(() => decline(club.room, 'ben', club.id)).toThrow('homework');
    club
      .play('ben', 'spill')
      .play('ben')
      .do((room, now) => gaveUp(room, 'C1-2', 'ben', now));
    club.play('dan', 'crane', 'spill').play('dan', 'those');
    club.play('cat', 'crane', 'mount', 'spill').play('cat', 'crane', 'those');
    expect(club.seen('ann').players.map(({ id }) => id)).toEqual(['dan', 'cat', 'ben']);
    expect(club.seen('ann')).toMatchObject({ closed: undefined, outcome: { settled: true } });
    expect(club.do((room, now) => joined(room, 'eve', now)).seen('eve').outcome.settled).toBe(
      false,
    );
  });
});

describe('a player who goes', () => {
  test('gets no second try by erasing their results and coming back', () => {
    const club = new Club().challenge('ann', { players: 'all' }).play('ben', 'spill');
    club.do((room) => unseatPlayer(room, 'ben', false)).do((room, now) => joined(room, 'ben', now));
    expect(() => club.play('ben')).toThrow('not playing');
  });

  test('leaves no trace in any challenge once their data is deleted', () => {
    const club = new Club().annBeatsBen().challenge('ben', { players: 'all' }).play('ben', 'crane');
    const { challenges, challengeEntries, opened, rivalries } = erasePlayer(
      club.room,
      'ben',
      club.now,
    );
    const stored = editsBetween({}, { challenges, challengeEntries, opened, rivalries }).set;
    expect(JSON.stringify(stored)).not.toContain('ben');
  });

  test('takes their games and scores to the seat that theirs is merged into', () => {
    const club = new Club()
      .annBeatsBen()
      .challenge('ann', { players: ['ben'] })
      .play('ben', 'spill');
    club.do((room) => mergeSeats(room, { from: 'ben', into: 'cat' }, new Map()));
    expect(club.list('ann').rivals).toEqual({ cat: { won: 1, lost: 0, drawn: 0 } });
    expect(club.play('cat').rounds('cat')).toMatchObject([{ challenge: { number: 2 } }]);
  });
});

test('a player has at most 100 open, and a room 200', () => {
  const club = new Club();
  for (let made = 0; made < 100; made++) club.challenge('ann', { players: ['cat'] });
  expect(() => club.challenge('ann', { players: ['cat'] })).toThrow('Too many');
  for (let made = 0; made < 100; made++) club.challenge('ben', { players: ['cat'] });
  expect(() => club.challenge('cat', { players: ['ann'] })).toThrow('Too many');
});

test('a room with 50 open challenges sends and writes no more for a guess than one with none', () => {
  const costWith = (others: number) => {
    const club = new Club();
    for (let made = 0; made < others; made++)
      club.challenge('ann', { players: 'all' }).play('ann', 'crane').play('ben', 'spill');
    club.now = NOON + 3_600_000;
    club.do((room, now) => begin(room, { mode: 'daily' }, [wordleOf('mount')], { now })[0]);
    const start = { id: 'DUEL', by: 'ann', language: 'en', secrets: WORDS.map(wordleOf) };
    club.do((room, now) =>
      contest.start(room, { ...start, options: { mode: 'random', players: ['ben'] } }, now),
    );
    club.id = start.id;
    const { clients, publish } = connect(club.play('ann').play('ben').room, ['ann', 'ben', 'cat']);
    const written = [
      ['daily-1719', 'crane'],
      ['daily-1719', 'mount'],
      ['DUEL-1', 'crane'],
      ['DUEL-1', 'spill'],
    ].map(([round, text]) => {
      const before = club.room;
      publish(club.do((room, now) => guessed(room, round!, 'ann', text!, now)).room);
      return editsBetween(before, club.room);
    });
    return { written, sent: clients.map(({ sent }) => sent) };
  };
  expect(costWith(50)).toEqual(costWith(0));
});

test('updates keep every client’s rounds and list the same as fresh ones', () => {
  const PLAYERS = ['ann', 'ben', 'cat'];
  const STEPS: ((club: Club, who: string) => unknown)[] = [
    (club, who) => club.challenge(who, { players: 'all' }),
    (club, who) => club.challenge(who, { players: ['ben'] }),
    (club, who) => club.challenge(who, { mode: 'custom', players: 'all' }, ['spill']),
    ...['crane', 'spill', 'spill', 'those', 'those'].map(
      (text) => (club: Club, who: string) => club.play(who, text),
    ),
    (club, who) => club.do((room) => decline(room, who, club.id)),
    (club, who) => club.do((room) => openWord(room, who, club.id, 1)),
    (club) => club.do((room) => withInfo(room, { topFive: !room.info.topFive })),
    (club) => club.do((room) => withInfo(room, { clean: !room.info.clean })),
    (club) => club.do((room) => unseatPlayer(room, 'cat', false)),
    (club) => club.wait(8 * DAY),
  ];
  const steps = fc.array(
    fc.tuple(fc.constantFrom(...STEPS), fc.constantFrom(...PLAYERS), fc.boolean()),
    { maxLength: 40, size: 'max' },
  );
  const property = fc.property(steps, (story) => {
    const club = new Club().challenge('ann', { players: 'all' });
    const { clients, publish } = connect(club.room, ['ann', 'ben']);
    for (const [step, who, isSent] of story) {
      try {
        step(club, who);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
      if (!isSent) continue;
      publish(club.room);
      for (const { id, view, listed } of clients) {
        expect(view.rounds).toEqual(plain(club.rounds(id)));
        expect(listed).toEqual(listedFor(club.room, id));
      }
    }
  });
  fc.assert(property, { seed: 24, numRuns: 30 });
});
