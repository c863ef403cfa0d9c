import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Refusal } from '../../shared/errors.ts';
import { Timekeeper } from '../../server/live/timekeeper.ts';
import { resultOf } from '../../server/rooms/outcome/outcome.ts';
import { advance } from '../../server/rooms/play.ts';
import { withInfo } from '../../server/rooms/room.ts';
import { liveRound } from '../../server/rooms/rounds.ts';
import { HANGMAN, Table, TRIO } from '../support/table.ts';

// What is remembered between two states of a room must be what would be worked out afresh.

const WORDS = ['hello', 'crane', 'spill', 'those', 'still', 'spell', 'skill'];
const GAMES = {
  'today’s word': [{ mode: 'daily' }, ['spill'], WORDS],
  'a race': [{ mode: 'random' }, ['spill'], WORDS],
  'a race by time': [{ mode: 'random', rankBy: 'time' }, ['spill'], WORDS],
  'a match': [{ mode: 'random', rounds: 2 }, ['spill', 'those'], WORDS],
  Hangman: [{ mode: 'hangman' }, [HANGMAN], [...'sxyz']],
} as const;

const moves = (texts: readonly string[]) =>
  fc.array(fc.tuple(fc.constantFrom(...TRIO), fc.constantFrom(...texts, 'quit', 'wait')), {
    minLength: 10,
    maxLength: 30,
  });

function move(table: Table, who: string, text: string) {
  try {
    if (text === 'quit') return table.quit(who);
    if (text === 'wait') return table.wait(70_000);
    return table.play(who, text);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

test.each(Object.entries(GAMES))('the result of %s', (_, [options, secrets, texts]) => {
  const isAsAfresh = (played: [string, string][]) => {
    const table = new Table().start(options, ...secrets).wait(5_000);
    for (const [who, text] of played) {
      move(table, who, text);
      const [{ room }, copy] = [table, structuredClone(table.room)];
      for (const round of room.rounds.values())
        expect(resultOf(room, round)).toEqual(resultOf(copy, copy.rounds.get(round.id)!));
    }
  };
  fc.assert(fc.property(moves(texts), isAsAfresh), { numRuns: 40 });
});

describe('a room that was at rest', () => {
  function atRest(table: Table) {
    const timekeeper = new Timekeeper();
    expect(timekeeper.advance(table.room, table.now)).toBe(table.room);
    return timekeeper;
  }

  test('is advanced at its deadline, however soon that comes', () => {
    const table = new Table().start({ mode: 'random', seconds: 60 }, 'spill').wait(5_000);
    const endsAt = liveRound(table.room)!.endsAt!;
    const timekeeper = atRest(table.wait(endsAt - 2 - table.now));
    expect(timekeeper.deadlineOf(table.room)).toBe(endsAt);
    expect(timekeeper.advance(table.room, endsAt - 1)).toBe(table.room);
    expect(liveRound(timekeeper.advance(table.room, endsAt))!.phase).toBe('finished');
  });

  test('is advanced once it has been edited', () => {
    const table = new Table().wait(0);
    const edited = withInfo(table.room, { raceTime: '18:00' });
    expect(atRest(table).advance(edited, table.now).info.race).toBeDefined();
  });

  test('is advanced when the clock is put back', () => {
    const table = new Table().wait(0);
    const lastWeek = table.now - 7 * 86_400_000;
    const turned = atRest(table).advance(table.room, lastWeek);
    expect(turned.info.today.puzzle).toBe(table.room.info.today.puzzle - 7);
    expect(turned).toEqual(advance(table.room, lastWeek));
  });
});
