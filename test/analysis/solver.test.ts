import { describe, expect, test } from 'vitest';
import { Solver } from '../../server/analysis/solver.ts';
import { scoreGuess } from '../../server/games/wordle/tiles.ts';
import { everyNth, HARD, lists, NORMAL } from './lists.ts';

const bundled = new Solver(lists);

const ILLS = ['bills', 'fills', 'hills', 'mills'];
const DUDS = ['queue', 'zesty', 'crown', 'dwarf', 'jazzy'];
const small = new Solver({ answers: ILLS, guesses: ['thumb', ...DUDS] });

function fits(word: string, answer: string, guesses: readonly string[]) {
  return guesses.every((guess) => `${scoreGuess(word, guess)}` === `${scoreGuess(answer, guess)}`);
}

describe('analysis', () => {
  test('counts the answers that fit the colours before and after each guess', () => {
    const guesses = ['hello', 'label', 'spell', 'spill'];
    const left = (turn: number) =>
      lists.answers.filter((word) => fits(word, 'spill', guesses.slice(0, turn))).length;
    expect(bundled.analyse('spill', guesses, NORMAL)).toMatchObject(
      guesses.map((word, turn) => ({ word, before: left(turn), after: left(turn + 1) })),
    );
  });

  test('naming the only answer left is flawless and takes no luck', () => {
    expect(small.analyse('bills', ['thumb', 'bills'], NORMAL)).toEqual([
      { word: 'thumb', before: 4, after: 1, best: 'thumb', skill: 99, luck: 50 },
      { word: 'bills', before: 1, after: 1, best: 'bills', skill: 99, luck: 50 },
    ]);
  });

  test('a guess that tells nothing has no skill', () => {
    const analysis = small.analyse('bills', ['queue', 'thumb', 'fills'], NORMAL);
    expect(analysis[0]).toMatchObject({ after: 4, best: 'thumb', skill: 0, luck: 50 });
    expect(analysis[2]).toMatchObject({ after: 1, best: 'bills', skill: 0 });
  });

  test('a coin toss takes the same skill, won or lost', () => {
    const solver = new Solver({ answers: ['bills', 'fills'], guesses: [] });
    expect(solver.analyse('fills', ['fills'], NORMAL)).toMatchObject([{ skill: 99, luck: 74 }]);
    expect(solver.analyse('bills', ['fills'], NORMAL)).toMatchObject([{ skill: 99, luck: 25 }]);
  });

  test('winning at once with a weak word is luck, not skill', () => {
    const [first] = bundled.analyse('fuzzy', ['fuzzy'], NORMAL);
    expect(first.luck).toBe(99);
    expect(first.skill).toBeLessThan(50);
  });

  test('a stronger opener has more skill', () => {
    const skill = (word: string) => bundled.analyse('spill', [word], NORMAL)[0].skill;
    expect(skill('slate')).toBeGreaterThan(skill('adieu'));
    expect(skill('adieu')).toBeGreaterThan(skill('mummy'));
  });

  test('luck averages the middle of the scale over all answers', () => {
    const lucks = lists.answers.map((answer) => bundled.analyse(answer, ['crane'], NORMAL)[0].luck);
    expect(lucks.reduce((a, b) => a + b) / lucks.length).toBeCloseTo(49.5, 0);
  });

  test('on the sixth guess only a chance to win counts', () => {
    const last = (word: string) =>
      small.analyse('bills', [...Array(5).fill('queue'), word], NORMAL)[5];
    expect(last('thumb')).toMatchObject({ best: 'bills', skill: 0 });
    expect(last('mills')).toMatchObject({ best: 'mills', skill: 99 });
  });

  test('a hard-mode player is not measured against a word they could not play', () => {
    const solver = new Solver({ answers: [...ILLS, 'pills'], guesses: ['thumb'] });
    const second = (mode) => solver.analyse('bills', ['pills', 'fills'], mode)[1];
    expect(second(NORMAL).best).toBe('thumb');
    expect(second(HARD)).toMatchObject({ best: 'fills', skill: 99 });
  });

  test('ratings are whole numbers from 0 to 99, and the best guess earns 99', () => {
    const guesses = everyNth(lists.guesses, 2500).slice(0, 5);
    for (const answer of everyNth(lists.answers, 100)) {
      bundled.analyse(answer, guesses, NORMAL).forEach(({ skill, luck, best }, turn) => {
        expect(`${skill} ${luck}`).toMatch(/^\d\d? \d\d?$/);
        const replay = bundled.analyse(answer, [...guesses.slice(0, turn), best], NORMAL);
        expect(replay[turn]).toMatchObject({ best, skill: 99 });
      });
    }
  });

  test('a game without guesses has an empty analysis', () => {
    expect(small.analyse('bills', [], NORMAL)).toEqual([]);
  });

  test.each(['four', 'longer', 'SPILL', 'spïll'])('refuses %s', (word) => {
    expect(() => small.analyse(word, ['bills'], NORMAL)).toThrow('five lower-case letters');
    expect(() => small.analyse('bills', [word], NORMAL)).toThrow('five lower-case letters');
    expect(() => small.solve(word, NORMAL)).toThrow('five lower-case letters');
  });
});

describe('the bot', () => {
  test('its best line solves every bundled answer, in at most 3.48 guesses on average', () => {
    const lines = lists.answers.map((answer) => bundled.solve(answer, NORMAL));
    expect(lines.map((line) => line.at(-1))).toEqual(lists.answers);
    expect(lines.flat().length / lines.length).toBeLessThanOrEqual(3.48);
    expect(new Set(lists.guesses.concat(lines.flat())).size).toBe(lists.guesses.length);
  });

  test('it has many openers, all strong', () => {
    expect(bundled.openers()).toHaveLength(32);
    for (const opener of bundled.openers()) {
      expect(bundled.analyse('spill', [opener], NORMAL)[0].skill).toBeGreaterThanOrEqual(90);
    }
  });

  test('in hard mode each guess fits all the colours before it', () => {
    for (const answer of everyNth(lists.answers, 20)) {
      const line = bundled.solve(answer, HARD);
      expect(line.filter((word, turn) => !fits(word, answer, line.slice(0, turn)))).toEqual([]);
    }
  });

  test('it stops after six guesses', () => {
    const answers = [...'bdfghkmptw'].map((letter) => `${letter}ills`);
    const line = new Solver({ answers, guesses: [] }).solve('wills', HARD);
    expect(line).toEqual(answers.slice(0, 6));
  });
});

describe('unusual lists', () => {
  test('an answer that is only a valid guess is sought among all valid guesses', () => {
    const analysis = small.analyse('crown', ['bills', 'crown'], NORMAL);
    expect(analysis).toMatchObject([{ before: 10 }, { after: 1 }]);
    expect(small.solve('crown', NORMAL).at(-1)).toBe('crown');
  });

  test('answers and guesses that have left the list still work', () => {
    for (const answer of ['spill', 'vodka']) {
      const analysis = small.analyse(answer, ['label', answer], NORMAL);
      expect(analysis).toMatchObject([{ before: 11 }, { after: 1 }]);
      expect(small.solve(answer, HARD).at(-1)).toBe(answer);
    }
  });

  test('one answer', () => {
    const solver = new Solver({ answers: ['spill'], guesses: lists.guesses });
    expect(solver.openers()).toEqual(['spill']);
    expect(solver.analyse('spill', ['crane', 'spill'], NORMAL)).toMatchObject([
      { before: 1, best: 'spill', skill: 0 },
      { before: 1, best: 'spill', skill: 99 },
    ]);
  });

  test('no answers', () => {
    const solver = new Solver({ answers: [], guesses: ILLS });
    expect(solver.openers()).toEqual([]);
    expect(solver.solve('mills', NORMAL).at(-1)).toBe('mills');
  });

  test('every valid guess as an answer', () => {
    const solver = new Solver({ answers: lists.guesses, guesses: [] });
    const line = solver.solve('crown', NORMAL);
    expect(line.at(-1)).toBe('crown');
    expect(solver.analyse('crown', line, NORMAL)[0].before).toBe(lists.guesses.length);
  });
});
