import { describe, expect, test } from 'vitest';
import { latestOf, momentsBetween, stillTrue } from '../../client/moments.ts';
import { racersOf, scoreboardOf, type Scorer } from '../../client/ranking.ts';
import { climaxOf, runningTotalsOf } from '../../client/running-totals.ts';
import { advance } from '../../server/rooms/play.ts';
import { Table } from '../support/table.ts';

const lines = (scorers: Scorer[]) =>
  scorers.map(({ player, place, points, earned }) => [player.id, place, points, earned]).sort();

/** Ann has 3 points, Ben 2 and Cat none. */
function onLastWord() {
  const table = new Table().start({ mode: 'random', rounds: 2 }, 'spill', 'crane');
  table.play('ann', 'spill').play('ben', 'spill').quit('cat');
  table.now = table.view()[1].match!.nextAt!;
  table.room = advance(table.room, table.now);
  table.now += 10_000;
  table.room = advance(table.room, table.now);
  return table;
}

describe('a match as it stands', () => {
  test('counts the solves made, as the server does when the word ends', () => {
    const table = onLastWord().play('ben', 'crane').play('ann', 'crane');
    const foreseen = lines(runningTotalsOf(...table.view()));
    expect(foreseen).toEqual([
      ['ann', 1, 5, 2],
      ['ben', 1, 5, 3],
      ['cat', undefined, 0, 0],
    ]);
    expect(lines(scoreboardOf(...table.quit('cat').view()))).toEqual(foreseen);
  });

  test('has a climax only while its last word is in play', () => {
    const climax = (table: Table) => {
      const found = climaxOf(...table.view());
      return found && [found.leaders.map(({ player }) => player.id).join(), found.margin];
    };
    const first = new Table().start({ mode: 'random', rounds: 2 }, 'spill', 'crane');
    expect(climax(first.play('ann', 'spill'))).toBeUndefined();
    const table = onLastWord();
    expect(climax(table)).toEqual(['ann', 1]);
    expect(climax(table.play('ben', 'crane'))).toEqual(['ben', 2]);
    expect(climax(table.play('ann', 'crane'))).toEqual(['ann,ben', 0]);
    expect(climax(table.quit('cat'))).toBeUndefined();
  });
});

describe('the ticker', () => {
  test('says whom a solve has hit, unless the room shows only its top five', () => {
    const table = new Table(['ann', 'ben']).start({ mode: 'royale' }, 'spill', 'crane');
    const before = racersOf(...table.view());
    const [room, round] = table.play('ann', 'spill').view();
    const told = (topFive: boolean) =>
      momentsBetween({ ...room, topFive }, round, before, racersOf(room, round));
    expect(told(false)).toEqual([
      { kind: 'hit', name: 'ann', blow: { target: 'ben', seconds: 10 } },
    ]);
    expect(told(true)).toEqual([{ kind: 'solved', name: 'ann' }]);
  });

  test('drops its suspense about a player whose game has ended, and keeps their solve', () => {
    const table = new Table().start({ mode: 'random' }, 'spill').play('ann', 'spill').quit('ben');
    const [room, round] = table.view();
    const told = [
      { kind: 'solved', name: 'ann' },
      { kind: 'oneAway', name: 'ann' },
      { kind: 'lastGuess', name: 'ben' },
      { kind: 'lastGuess', name: 'cat' },
    ] as const;
    expect(stillTrue([...told], racersOf(room, round))).toEqual([told[0], told[3]]);
  });

  test('says nothing twice', () => {
    const [near, out] = [
      { kind: 'oneAway', name: 'ann' },
      { kind: 'out', name: 'ben' },
    ] as const;
    expect(latestOf([near, { ...near }, out], 2)).toEqual([near, out]);
  });
});
