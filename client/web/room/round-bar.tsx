import type { JSX } from 'preact';
import type { RoomView, RoundView } from '../../../shared/room-views.ts';
import { isHard } from '../../rounds.ts';
import { t } from '../messages/messages.ts';
import { RaceClock } from '../ui/clocks.tsx';
import { Icon } from '../ui/icon.tsx';
import { myGame, type RoomProps } from './props.ts';
import { roundsByTab, showTab, tab, type Tab } from './tab.ts';

type Props = RoomProps & { round?: RoundView };

export function nameOfRound(room: RoomView, round: RoundView | undefined): string {
  if (!round?.match || round.puzzle !== undefined) {
    return t().puzzle(round?.puzzle ?? room.today.puzzle);
  }
  if (round.match.of > 1) return t().wordOf(round.match.number, round.match.of);
  return t().modes[round.mode];
}

function tabsOf(room: RoomView): [Tab, string][] {
  const { yesterday, live } = roundsByTab(room);
  const tabs: [Tab, string][] = [['today', t().today]];
  const isInHand = tab.value === 'yesterday' || myGame(room, yesterday)?.status === 'playing';
  if (yesterday && isInHand) tabs.unshift(['yesterday', t().yesterday]);
  if (live) tabs.push(['live', nameOfRound(room, live)]);
  return tabs;
}

function Clock({ room, round }: Props): JSX.Element | null {
  if (!round || round.phase === 'finished') return null;
  const game = myGame(room, round);
  if (round.match) return <RaceClock startsAt={round.startsAt} endsAt={round.endsAt} />;
  if (game?.status === 'playing') return <RaceClock startsAt={game.startsAt} />;
  return null;
}

export function Watchers({ room }: RoomProps): JSX.Element | null {
  if (room.watchers === 0) return null;
  return (
    <span class="watchers">
      <Icon name="eye" /> <span>{t().watching(room.watchers)}</span>
      <b aria-hidden="true">{room.watchers}</b>
    </span>
  );
}

/** Which round this is, the way to the others, and the clock. */
export function RoundBar({ room, round }: Props): JSX.Element {
  const tabs = tabsOf(room);
  return (
    <div class="round-bar" data-tabs={tabs.length}>
      {tabs.length === 1 && <strong>{nameOfRound(room, round)}</strong>}
      {tabs.length > 1 && (
        <nav aria-label={t().rounds}>
          {tabs.map(([id, name]) => (
            <button
              key={id}
              type="button"
              aria-current={tab.value === id}
              onClick={() => showTab(id)}
            >
              {name}
            </button>
          ))}
        </nav>
      )}
      {isHard(myGame(room, round)) && <span class="badge">{t().hardMode}</span>}
      <Watchers room={room} />
      <Clock room={room} round={round} />
    </div>
  );
}
