import type { JSX } from 'preact';
import { t } from '../messages/messages.ts';
import { myGame, type RoundProps } from './props.ts';
import { roundsByTab, showTab, type Tab } from './tab.ts';

function offerBeside({ room, round }: RoundProps): [tab: Tab, text: string] | undefined {
  if (round.match) return undefined;
  const { today, live } = roundsByTab(room);
  const isAwaited = myGame(room, live)?.status === 'playing' && !live?.options.alone;
  if (isAwaited) return ['live', t().liveGameOn];
  if (round !== today && !myGame(room, today)) return ['today', t().newWordReady];
  return undefined;
}

/** Points a player who is busy with a day's word to something that has begun without them. */
export function Offer(props: RoundProps): JSX.Element | null {
  const offer = offerBeside(props);
  if (!offer) return null;
  const [tab, text] = offer;
  return (
    <button type="button" class="offer" onClick={() => showTab(tab)}>
      {text}
    </button>
  );
}
