import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { StartRequest } from '../../../shared/protocol.ts';
import { dateOfPuzzle, FIRST_DATE } from '../../../shared/puzzle-dates.ts';
import { MAX_MATCH_WORDS, type Mode, type Ranking } from '../../../shared/room-views.ts';
import { t } from '../messages/messages.ts';
import type { RoomProps } from '../room/props.ts';
import { startGame } from '../room/starting.ts';
import { hardMode } from '../state/preferences.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Choice, Field, Form, optionsOf, Toggle } from '../ui/fields.tsx';
import { HardModeToggle } from '../ui/hard-mode-toggle.tsx';

const MODES_OFFERED: Mode[] = ['random', 'hangman', 'custom', 'daily'];
const WORD_MINUTES = [1, 2, 3, 5, 10];
const RUN_MINUTES = [3, 5, 10, 20];

function timeLimits(minutes: number[]): [seconds: number, text: string][] {
  return minutes.map((each) => [each * 60, t().minutes(each)]);
}

/** What the three ways to play Wordle have in common. */
function WordleForm({
  options,
  children,
}: {
  options: StartRequest;
  children: JSX.Element;
}): JSX.Element {
  const seconds = useSignal(180);
  const rankBy = useSignal<Ranking>('guesses');
  const start = (): Promise<void> =>
    startGame({ ...options, seconds: seconds.value, rankBy: rankBy.value, hard: hardMode.value });
  return (
    <Form action={t().start} onSubmit={start}>
      {children}
      <Choice label={t().timePerWord} options={timeLimits(WORD_MINUTES)} value={seconds} />
      <Choice label={t().rankBy} options={optionsOf(t().rankings)} value={rankBy} />
      <HardModeToggle hint={t().hardForAll} />
    </Form>
  );
}

function MatchForm(): JSX.Element {
  const rounds = useSignal('3');
  return (
    <WordleForm options={{ mode: 'random', rounds: Number(rounds.value) }}>
      <Field
        label={`${t().wordCount}: ${rounds.value}`}
        value={rounds}
        input={{ type: 'range', min: 1, max: MAX_MATCH_WORDS }}
      />
    </WordleForm>
  );
}

function FriendsWordForm(): JSX.Element {
  const word = useSignal('');
  return (
    <WordleForm options={{ mode: 'custom', word: word.value }}>
      <Field label={t().secretWord} value={word} input={{ autocapitalize: 'characters' }} />
    </WordleForm>
  );
}

function PastPuzzleForm({ room }: RoomProps): JSX.Element {
  const yesterday = dateOfPuzzle(room.today.puzzle - 1);
  const date = useSignal(yesterday);
  return (
    <WordleForm options={{ mode: 'daily', date: date.value }}>
      <Field
        label={t().date}
        value={date}
        input={{ type: 'date', min: FIRST_DATE, max: yesterday }}
      />
    </WordleForm>
  );
}

function HangmanForm(): JSX.Element {
  const seconds = useSignal(600);
  const hideAll = useSignal(false);
  const start = (): Promise<void> =>
    startGame({ mode: 'hangman', seconds: seconds.value, hideAll: hideAll.value });
  return (
    <Form action={t().start} onSubmit={start}>
      <Choice label={t().timeLimit} options={timeLimits(RUN_MINUTES)} value={seconds} />
      <Toggle
        label={t().hideAll}
        hint={t().hideAllHint}
        checked={hideAll.value}
        onChange={(checked) => (hideAll.value = checked)}
      />
    </Form>
  );
}

const FORMS = {
  random: MatchForm,
  hangman: HangmanForm,
  custom: FriendsWordForm,
  daily: PastPuzzleForm,
};

export function NewGameDialog({ room }: RoomProps): JSX.Element {
  const mode = useSignal<Mode>('random');
  const ModeForm = FORMS[mode.value];
  const modes = MODES_OFFERED.map((each): [Mode, string] => [each, t().modes[each]]);
  return (
    <Dialog title={t().chooseGame}>
      <div class="game-choice">
        <Choice label={t().game} hideLabel options={modes} value={mode} />
      </div>
      <p class="hint">{t().modeHints[mode.value]}</p>
      <ModeForm room={room} />
    </Dialog>
  );
}
