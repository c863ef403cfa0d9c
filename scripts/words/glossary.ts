import { readOffensiveWords } from '../../server/words/offensive.ts';
import type { Word } from '../../server/words/word-pool.ts';
import type { Selection } from './recipe.ts';
import { scowl } from './sources.ts';
import type { WordNet } from './wordnet.ts';

export function formatDefinitions(selection: Selection, wordNet: WordNet): string {
  const offensive = readOffensiveWords();
  const words = new Set<Word>([...selection.drawable, ...selection.guessesOnly, ...scowl(50)]);
  const lines = [...words]
    .filter((word) => !offensive.has(word) && wordNet.has(word))
    .sort()
    .map((word) => {
      const [sense] = (wordNet.get(word) ?? []).toSorted(
        (a, b) => b.uses - a.uses || a.rank - b.rank,
      );
      return `${word}\t${sense?.gloss.split(';')[0]}\n`;
    });
  return lines.join('');
}
