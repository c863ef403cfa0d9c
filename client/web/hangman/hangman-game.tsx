import type { JSX } from 'preact';
import { HANGMAN, type HangmanView, type TileStatus } from '../../../shared/game-views.ts';
import { t } from '../messages/messages.ts';
import type { RoundProps } from '../room/props.ts';
import { sendGuess, whenMyTurn } from '../state/guessing.ts';
import type { Key } from '../state/use-keys.ts';
import { useDelayed } from '../state/use-time.ts';
import { Countdown } from '../ui/clocks.tsx';
import { useStrayFocus } from '../ui/heading.tsx';
import { Keyboard } from '../ui/keyboard.tsx';
import { Figure } from './figure.tsx';
import { RunButtons } from './run-buttons.tsx';

const KEY_ROWS = [[...'qwertyuiop'], [...'asdfghjkl'], [...'zxcvbnm']];
const LAST_PART_FALLS_MS = 1_200;

interface Props {
  game: HangmanView;
}

function wordsDone({ solved, failed }: HangmanView): number {
  return solved + failed;
}

/** A letter meant for one word is not spent on the next, if that has come up in the meantime. */
function pickLetter(roundId: string, shown: HangmanView, key: Key): void {
  whenMyTurn(roundId, async (game) => {
    const isSameWord = game.kind === 'hangman' && wordsDone(game) === wordsDone(shown);
    if (isSameWord && key.length === 1) await sendGuess(roundId, game.turn, key);
  });
}

function stateOf(letter: string, { mask = '' }: HangmanView): TileStatus {
  if (mask.includes(letter)) return 'green';
  return 'gray';
}

function describeLetter(letter: string): string {
  return letter.toUpperCase().replace('_', t().blank);
}

function Word({ game }: Props): JSX.Element {
  const letters = [...(game.mask ?? game.previous?.word ?? '')];
  const label = `${t().theWord}: ${letters.map(describeLetter).join(' ')}`;
  return (
    <div
      aria-live="polite"
      class="mask"
      style={{ '--letters': letters.length }}
      data-mask={game.mask}
    >
      <span class="visually-hidden">{label}</span>
      {letters.map((letter, place) => (
        <span
          key={`${wordsDone(game)}.${place}.${letter}`}
          class="tile"
          aria-hidden="true"
          data-gap={letter === '_'}
        >
          {letter.replace('_', '')}
        </span>
      ))}
    </div>
  );
}

function Outcome({ game: { outcome, tried, previous } }: Props): JSX.Element {
  const letter = tried?.at(-1);
  return (
    <p class="outcome" role="status" data-outcome={outcome}>
      <strong>
        {!outcome && t().pickLetter}
        {outcome && t().outcomes[outcome]((letter ?? previous?.word ?? '').toUpperCase())}
      </strong>
      {!letter && <small lang="en">{previous?.definition}</small>}
    </p>
  );
}

function Counts({ game }: Props): JSX.Element {
  return (
    <dl class="counts">
      <dt>{t().solvedCount}</dt>
      <dd>{`${game.solved}/${HANGMAN.solvedToWin}`}</dd>
      <dt>{t().failedCount}</dt>
      <dd>{`${game.failed}/${HANGMAN.failedToLose}`}</dd>
      <dt>{t().missCount}</dt>
      <dd>{`${game.misses}/${HANGMAN.missesPerWord}`}</dd>
      <dt>{t().tried}</dt>
      <dd class="tried">{game.tried?.join(' ').toUpperCase() || '–'}</dd>
    </dl>
  );
}

/** The fifth miss also brings up the next word, so the figure is kept in pieces for a moment. */
function useMissesShown(game: HangmanView): number {
  const failedBefore = useDelayed(game.failed, LAST_PART_FALLS_MS);
  const hasJustFailed = game.outcome === 'failed' && failedBefore < game.failed;
  if (hasJustFailed || game.status === 'lost') return HANGMAN.missesPerWord;
  return game.misses;
}

export function HangmanGame({ room, round, game }: Props & RoundProps): JSX.Element {
  const states = (game.tried ?? []).map((letter) => [letter, stateOf(letter, game)] as const);
  return (
    <>
      <div class="stage">
        <div
          class="hangman"
          role="group"
          aria-label={t().modes.hangman}
          data-board
          tabIndex={-1}
          ref={useStrayFocus<HTMLDivElement>()}
        >
          <Figure misses={useMissesShown(game)} />
          <Counts game={game} />
          <Word game={game} />
          <Outcome game={game} />
        </div>
        <Countdown startsAt={game.startsAt} />
      </div>
      <div class="controls">
        <Keyboard
          rows={KEY_ROWS}
          states={Object.fromEntries(states)}
          meanings={t().letterStates}
          onPress={(key) => pickLetter(round.id, game, key)}
        />
        <RunButtons room={room} round={round} solved={game.solved} />
      </div>
    </>
  );
}
