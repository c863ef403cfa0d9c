import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyUpdate } from '../../client/apply-update.ts';
import type { Secret } from '../../server/games/secret.ts';
import { UpdateCache, type Member } from '../../server/live/update-cache.ts';
import { rearrange } from '../../server/rooms/contests/lineup.ts';
import { advance, afterOutages, attend, unseatPlayer } from '../../server/rooms/play.ts';
import { type Room, withInfo } from '../../server/rooms/room.ts';
import type { RoundSettings } from '../../server/rooms/round.ts';
import { gameOf, liveRound } from '../../server/rooms/rounds.ts';
import { viewRoom } from '../../server/rooms/views/snapshot.ts';
import { Refusal } from '../../shared/errors.ts';
import type { RoomUpdate, RoomView } from '../../shared/room-views.ts';
import {
  begin,
  gaveUp,
  guessed,
  joined,
  NOON,
  seated,
  viewer,
  withOnline,
} from '../support/rooms.ts';
import { DAY } from '../support/server.ts';

const START = NOON;
const PLAYERS = ['ann', 'ben', 'cat'];
const WORDLE: Secret = { game: 'wordle', answer: 'spill' };
const HANGMAN: Secret = { game: 'hangman', words: [{ word: 'sob', hidden: [0] }] };
const TEXTS = {
  wordle: ['hello', 'crane', 'spill'],
  hangman: ['x', 'y', 's'],
  royale: ['hello', 'crane', 'spill'],
};

type Step = (room: Room, now: number, who: string, pick: number) => Room;

const guess: Step = (room, now, who, pick) => {
  const round = [...room.rounds.values()][pick % room.rounds.size];
  const game = round && gameOf(room, round.id, who);
  if (!game) return room;
  const text = TEXTS[round.secret.game][pick % 3]!;
  return guessed(room, round.id, who, text, now);
};

const live =
  (options: RoundSettings, ...secrets: Secret[]): Step =>
  (room, now) =>
    begin(room, options, secrets, { now })[0];

const STEPS = {
  guess,
  wordle: live({ mode: 'random' }, WORDLE, WORDLE),
  bots: live({ mode: 'random', bots: 2, hurry: true }, WORDLE, WORDLE),
  royale: live({ mode: 'royale', bots: 1 }, WORDLE, { game: 'wordle', answer: 'crane' }),
  teams: live({ mode: 'teams' }, WORDLE, WORDLE),
  rearrange: (room, _now, who, pick) =>
    rearrange(room, {
      by: 'ann',
      round: liveRound(room)?.id ?? '',
      teams: { [who]: 1 + (pick % 2) },
    }),
  quit: (room, now, who) => gaveUp(room, liveRound(room)?.id ?? '', who, now),
  outage: (room, now) => afterOutages(room, [{ from: now - 5_000, to: now }]),
  hangman: live({ mode: 'hangman' }, HANGMAN),
  today: (room, now, by) => begin(room, { mode: 'daily', alone: true }, [WORDLE], { now, by })[0],
  leave: (room, _now, _who, pick) => unseatPlayer(room, 'cat', pick % 2 === 0),
  sitOut: (room, now, who, pick) => attend(room, who, pick % 2 === 0, now),
  topFive: (room) => withInfo(room, { topFive: !room.info.topFive }),
  handOver: (room, _now, who) => (room.seats.has(who) ? withInfo(room, { ownerId: who }) : room),
  drop: (room, now, who) =>
    withOnline(
      room,
      PLAYERS.filter((id) => id !== who),
      now,
    ),
  rejoin: (room, now) => joined(room, 'cat', now),
} satisfies Record<string, Step>;

const event = fc.record({
  step: fc.oneof(fc.constant('guess' as const), fc.constantFrom(...Object.keys(STEPS))),
  who: fc.constantFrom(...PLAYERS),
  pick: fc.nat(5),
  wait: fc.constantFrom(1, 1, 1, 1, 1, 1, 1, 6_000, 21_000, 700_000, DAY),
  /** Whether the viewer is written to now, or the commit is merged with later ones. */
  told: fc.boolean(),
});

function attempt(step: () => Room, room: Room) {
  try {
    return step();
  } catch (error) {
    if (error instanceof Refusal) return room;
    throw error;
  }
}

/** A member who keeps a copy of the room from updates alone. */
function follower(playerId: string, role: Member['role'], room: Room) {
  const updates: RoomUpdate[] = [];
  const member: Member = {
    ...viewer(playerId, role),
    send: ({ texts }) => void updates.push(...texts.map((text) => JSON.parse(text)[1])),
    eject: () => expect.unreachable(),
  };
  member.lastSent = new UpdateCache(room, 0).visibleTo(member);
  const first: RoomView = JSON.parse(JSON.stringify(viewRoom(member.lastSent, START)));
  return { member, updates, copy: () => updates.reduce(applyUpdate, first) };
}

test('updates, however they are merged, keep a copy equal to a fresh snapshot', () => {
  const seen = new Set<string>();
  const property = fc.property(fc.array(event, { maxLength: 60, size: 'max' }), (events) => {
    let [room, now] = [seated(PLAYERS), START];
    const followers = [
      follower('ann', 'player', room),
      follower('ben', 'player', room),
      follower('cat', 'spectator', room),
      follower('stranger', 'spectator', room),
    ];
    for (const [index, { step, who, pick, wait, told }] of events.entries()) {
      room = advance(room, (now += wait));
      const act: Step = STEPS[step as keyof typeof STEPS];
      room = advance(
        attempt(() => act(room, now, who, pick), room),
        now,
      );
      const edition = new UpdateCache(room, index + 1);
      for (const { member, copy } of followers.filter(() => told)) {
        edition.sendTo(member);
        // Against the room as it is now, because an update with nothing to show is not sent.
        const fresh = viewRoom(edition.visibleTo(member), START);
        expect(copy()).toEqual({
          ...JSON.parse(JSON.stringify(fresh)),
          revision: member.lastSent!.revision,
        });
      }
    }
    for (const update of followers.flatMap(({ updates }) => updates)) {
      Object.keys(update).forEach((part) => seen.add(part));
      if (update.rounds?.some(({ id }) => update.removed?.includes(id))) seen.add('afresh');
      for (const { game } of update.mine ?? [])
        Object.keys(game).forEach((field) => seen.add(field));
    }
  });
  fc.assert(property, { seed: 20_210_619, numRuns: 150 });
  expect([...seen]).toEqual(
    expect.arrayContaining([
      'mine',
      'reveals',
      'removed',
      'afresh',
      'ballot',
      'previous',
      'outAt',
      'standings',
      'myStandings',
    ]),
  );
});

test('the end of a round sends a spectator the words, and none of the rows again', () => {
  const playing = advance(STEPS.wordle(seated(PLAYERS), START, 'ann', 0), START);
  const lastToGo = ['ann', 'ben'].reduce(
    (room, who) => guess(guess(room, START, who, 0), START, who, 2),
    playing,
  );
  const { member, updates } = follower('stranger', 'spectator', lastToGo);
  new UpdateCache(advance(guess(lastToGo, START, 'cat', 2), START), 1).sendTo(member);
  const words = { ann: ['hello', 'spill'], ben: ['hello', 'spill'], cat: ['spill'] };
  expect(updates).toMatchObject([{ games: [{ player: 'cat' }], reveals: [{ words }] }]);
});
