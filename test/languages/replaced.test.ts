import { expect, test } from 'vitest';
import { inKeyedOrder } from '../../server/words/keyed-order.ts';
import { Languages } from '../../server/words/languages.ts';
import { puzzleOfDate } from '../../shared/puzzle-dates.ts';
import { connect } from '../support/client.ts';
import { BUNDLED, LANGUAGES, startServer, TestClock } from '../support/server.ts';

const DAY_OF_THE_SLUR = puzzleOfDate('2026-12-31');
const french = LANGUAGES.lexicon('fr');

test('the French slur has left the calendar, and another word has its day', () => {
  expect(french.pool.drawable).not.toContain('rital');
  expect(french.dailyAnswer(DAY_OF_THE_SLUR)).toBe('galet');
});

test('in a secret order, a replacement moves no other day', () => {
  const secret = new Languages(BUNDLED, { orderSecret: 'hush' }).lexicon('fr');
  const { replacements } = french.pool;
  const originals = new Map([...replacements].map(([original, word]) => [word, original]));
  const released = french.pool.answers.map((word) => originals.get(word) ?? word);
  for (const pass of [0, 2]) {
    const days = released.map((_, day) => secret.dailyAnswer(pass * released.length + day));
    const before = inKeyedOrder(released, `${pass} hush`);
    expect(days).toEqual(before.map((word) => replacements.get(word) ?? word));
  }
});

test('a day that was stored with the slur is replayed with its replacement', async () => {
  const server = await startServer({ clock: new TestClock('2027-01-10T12:00:00Z') });
  const stored = {
    version: '2:1:a',
    set: Object.entries({ answer: '"rital"' }),
    remove: [],
    ttlSeconds: 600,
  };
  await server.store.commit(`wordrace:v1:puzzle:{fr-${DAY_OF_THE_SLUR}}`, stored);
  const ann = await connect(server);
  await ann.must('room:create', { name: 'Ann', language: 'fr' });
  const round = await ann.start({ mode: 'daily', date: '2026-12-31' });
  expect(await ann.play(round, 'galet')).toMatchObject({ status: 'won', answer: 'galet' });
});
