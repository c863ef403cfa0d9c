import fc from 'fast-check';
import { expect, test } from 'vitest';
import { WordSet } from '../../server/words/word-set.ts';

const word = fc.string({
  unit: fc.constantFrom('a', 'b', 'ñ', 'ㄱ', '𐐨'),
  minLength: 1,
  maxLength: 3,
});

test('a word set holds what a Set would', () => {
  fc.assert(
    fc.property(fc.array(word, { maxLength: 40 }), fc.array(word), (words, others) => {
      const [packed, plain] = [new WordSet(words), new Set(words)];
      const padded = words.map((each) => `${each}\0`);
      const asked = [...words, ...others, '', words.join('\n') + '\n', ...padded];
      expect(asked.map((each) => packed.has(each))).toEqual(asked.map((each) => plain.has(each)));
      expect([packed.size, new Set(packed)]).toEqual([plain.size, plain]);
    }),
  );
});
