import { signal } from '@preact/signals';
import { WORD_LENGTH } from '../../../shared/game-views.ts';
import { sendGuess, whenMyTurn } from '../state/guessing.ts';
import type { Key } from '../state/use-keys.ts';

interface Draft {
  turn: number;
  text: string;
  refusals: number;
}

/** What is being typed, by round. A draft outlives a refusal or an outage, but not its turn. */
const drafts = signal<Record<string, Draft>>({});

export function draftOf(roundId: string, turn: number): Draft {
  const draft = drafts.value[roundId];
  if (draft?.turn === turn) return draft;
  return { turn, text: '', refusals: 0 };
}

export function pressKey(roundId: string, key: Key): void {
  whenMyTurn(roundId, async ({ turn }) => {
    const draft = draftOf(roundId, turn);
    const edit = (changes: Partial<Draft>): void => {
      drafts.value = { ...drafts.value, [roundId]: { ...draft, ...changes } };
    };
    if (key === 'Backspace') return edit({ text: draft.text.slice(0, -1) });
    if (key !== 'Enter') return edit({ text: (draft.text + key).slice(0, WORD_LENGTH) });
    if (draft.text === '') return;
    if (!(await sendGuess(roundId, turn, draft.text))) edit({ refusals: draft.refusals + 1 });
  });
}
