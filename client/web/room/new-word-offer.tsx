import type { JSX } from 'preact';
import { dailyRound } from '../../rounds.ts';
import { t } from '../messages/messages.ts';
import { myGame, type RoundProps } from './props.ts';
import { showTab } from './tab.ts';

/** Shown over yesterday's game, until today's is begun. */
export function NewWordOffer({ room, round }: RoundProps): JSX.Element | null {
  const isYesterday = !round.match && round.puzzle !== room.today.puzzle;
  if (!isYesterday || myGame(room, dailyRound(room))) return null;
  return (
    <button type="button" class="offer" onClick={() => showTab('today')}>
      {t().newWordReady}
    </button>
  );
}
