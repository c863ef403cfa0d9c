import { describe, expect, test } from 'vitest';
import { ownPlaceIn, placeToShare } from '../../client/own-place.ts';
import { eveningOf, placingsOf, racersOf, scoreboardOf } from '../../client/ranking.ts';
import { isRoomBusy, startersOf } from '../../client/rounds.ts';
import { listNames, whoIsLeft, whoWon } from '../../client/sentences.ts';
import { asGhost } from '../../client/web/games/ghosts.ts';
import { replay } from '../../client/web/games/wordle/replay.ts';
import { IDLE_MS } from '../../server/rooms/outcome/idle.ts';
import { unseatPlayer } from '../../server/rooms/play.ts';
import { withInfo } from '../../server/rooms/room.ts';
import { RELOAD_GRACE_MS } from '../../server/rooms/seats/presence.ts';
import { ENGLISH } from '../../shared/english.ts';
import { HANGMAN, Table, TRIO } from '../support/table.ts';

// What the page and the terminal make of the server's outcome.

const IN_ENGLISH = { language: 'en', say: ENGLISH.terminal } as const;

const day = () => new Table().start({ mode: 'daily' }, 'spill');
const race = (...words: string[]) => new Table().start({ mode: 'random' }, 'spill', ...words);
const hangman = () => new Table().start({ mode: 'hangman' }, HANGMAN);

function news(table: Table) {
  return [whoWon(...table.view(), IN_ENGLISH), whoIsLeft(...table.view(), IN_ENGLISH)]
    .filter(Boolean)
    .join(' ');
}

/** Both solve at the same instant. */
function tie(table: Table) {
  table.play('ann', 'spill').now -= 1000;
  return table.play('ben', 'spill');
}

describe('a day’s race', () => {
  const catIsLeft = () => day().play('ann', 'hello', 'spill').play('ben', 'spill');

  test('has a leader once nobody is awaited, and a winner once all have finished', () => {
    const table = catIsLeft();
    expect(news(table)).toBe('Waiting for cat…');
    expect(news(table.wait(IDLE_MS))).toBe('ben leads. cat can still finish.');
    expect(news(table.quit('cat'))).toBe('ben won the race.');
  });

  test('waits for someone who reloads, and not for someone who has gone', () => {
    const table = catIsLeft().online('ann', 'ben');
    expect(news(table)).toBe('Waiting for cat…');
    expect(news(table.wait(RELOAD_GRACE_MS))).toBe('ben leads. cat can still finish.');
  });

  test('may have a shared lead, and is not lost by all while someone can finish', () => {
    expect(news(tie(day()).wait(IDLE_MS))).toBe(
      'ann and ben share the lead. cat can still finish.',
    );
    expect(news(day().quit('ann', 'ben').wait(IDLE_MS))).toBe('cat can still finish.');
  });

  test('keeps its winner when they give up their seat', () => {
    const table = catIsLeft().quit('cat');
    table.room = unseatPlayer(table.room, 'ben', true);
    expect(news(table)).toBe('ben won the race.');
  });

  test('has no place to share until it is settled', () => {
    const table = day().play('ann', 'hello', 'spill');
    expect(ownPlaceIn(...table.view(), 'ann')).toEqual({ place: 1, all: 3, isFinal: false });
    expect(placeToShare(...table.view(), 'ann')).toBeUndefined();
    table.play('ben', 'spill').quit('cat');
    expect(TRIO.map((id) => placeToShare(...table.view(), id)?.place)).toEqual([2, 1, undefined]);
  });

  test('names nobody who is slow in a room that shows only its top five', () => {
    const table = catIsLeft();
    table.room = withInfo(table.room, { topFive: true });
    expect([news(table), news(table.wait(IDLE_MS))]).toEqual(['', 'ben leads.']);
  });

  test('has ghosts that do not tell how they end', () => {
    const [ann, ben] = racersOf(...day().play('ann', 'spill').quit('ben', 'cat').view());
    expect([ann!.place, ben!.game.gaveUp]).toEqual([1, true]);
    expect(asGhost(ann!, 0, replay)).not.toHaveProperty('place');
    expect(asGhost(ben!, 0, replay).game).toMatchObject({ status: 'playing', gaveUp: undefined });
    expect(asGhost(ben!, 2000, replay).game).toMatchObject({ status: 'lost', gaveUp: true });
  });
});

/** Ben wins the first word, and Ann is second. Cat wins the last. */
const firstWord = () => race('crane').play('ben', 'spill').play('ann', 'spill').quit('cat');
const lastWord = () =>
  firstWord().wait(5_000).play('ben', 'hello', 'crane').play('cat', 'crane').quit('ann');

test.each([
  ['a tie', () => tie(race()).quit('cat'), 'ann and ben tied for first place.'],
  ['no solver', () => race().quit(...TRIO), 'Nobody won.'],
  [
    'one player',
    () => new Table(['ann']).start({ mode: 'random' }, 'spill').play('ann', 'spill'),
    '',
  ],
  [
    'unfinished runs',
    () => hangman().play('ann', 's').play('ben', 's', 's').stop(),
    'ben won the race.',
  ],
  ['empty runs', () => hangman().stop(), 'Nobody won.'],
  [
    'a Royale that is ended at once',
    () => new Table().start({ mode: 'royale' }, 'spill').stop(),
    'Nobody won.',
  ],
  [
    'a team',
    () =>
      new Table()
        .start({ mode: 'teams' }, 'spill')
        .play('ann', 'spill')
        .play('cat', 'spill')
        .stop(),
    'ann, cat won the race.',
  ],
  ['a match whose last word went to another', lastWord, 'ben won the match.'],
  ['a match between words', firstWord, ''],
])('the winner of %s', (_, table, sentence) => {
  expect(news(table())).toBe(sentence);
});

test('when nobody solves, no card has a place and the podium is empty', () => {
  const view = race()
    .quit(...TRIO)
    .view();
  expect(racersOf(...view).map(({ place }) => place)).toEqual([undefined, undefined, undefined]);
  expect([placingsOf(...view), ownPlaceIn(...view, 'ann')]).toEqual([[], undefined]);
});

test('a place goes with the points of the same word, or of the same match', () => {
  const final = { all: 3, isFinal: true };
  expect(ownPlaceIn(...firstWord().view(), 'ann')).toEqual({ ...final, place: 2, earned: 2 });
  expect(ownPlaceIn(...lastWord().view(), 'cat')).toEqual({ ...final, place: 2, total: 3 });
});

test('a tied evening shows both leaders in first place', () => {
  const table = race().play('ann', 'spill').quit('ben', 'cat');
  table.start({ mode: 'random' }, 'crane').play('ben', 'crane').quit('ann', 'cat');
  expect(eveningOf(...table.view()).map(({ place }) => place)).toEqual([1, 1, undefined]);
});

describe('a live word', () => {
  /** Cat and Dan have gone, Dan after a guess. */
  function inPlay() {
    const table = new Table([...TRIO, 'dan']).start({ mode: 'random' }, 'spill', 'crane');
    table.play('dan', 'hello').play('ann', 'spill').play('ben', 'spell');
    return table.online('ann', 'ben').wait(IDLE_MS);
  }

  test('waits for whoever the server waits for', () => {
    expect(news(inPlay())).toBe('Waiting for ben…');
  });

  test('does not rank someone absent who has made no move', () => {
    for (const ranked of [racersOf(...inPlay().view()), scoreboardOf(...inPlay().view())]) {
      expect(ranked.map(({ player }) => player.id)).toEqual(['ann', 'ben', 'dan']);
    }
  });

  test('keeps its players, but for the starter, out of the start of today’s race', () => {
    const [room] = inPlay().view();
    const back = { ...room, players: room.players.map((player) => ({ ...player, online: true })) };
    expect(startersOf(back, 'ann').map(({ id }) => id)).toEqual(['ann', 'cat', 'dan']);
  });

  test('holds the room only if someone has a game in it', () => {
    const [room, round] = inPlay().view();
    const empty = { ...room, rounds: [{ ...round, games: {} }] };
    expect([room, empty].map(isRoomBusy)).toEqual([true, false]);
  });
});

test('those level on words solved from a list stand in the order of the server’s places', () => {
  const options = { mode: 'random', rounds: 2, list: true, hostPlays: true } as const;
  const table = new Table().start(options, 'spill', 'crane');
  table.play('cat', 'spill').play('ann', 'spill').play('ben', 'hello', 'spill');
  expect(placingsOf(...table.view())).toMatchObject([
    { player: { id: 'cat' }, points: 1, place: 1 },
    { player: { id: 'ann' }, points: 1, place: 2 },
    { player: { id: 'ben' }, points: 1, place: 3 },
  ]);
});

test('a crowd is named in part', () => {
  const players = ['Ann', 'Ben', 'Cat', 'Dan', 'Eve'].map((name) => ({ name }));
  expect(listNames(players.slice(1), IN_ENGLISH)).toBe('Ben, Cat, Dan, and Eve');
  expect(listNames(players, IN_ENGLISH)).toBe('Ann, Ben, Cat, and 2 others');
});
