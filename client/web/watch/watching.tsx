import type { JSX } from 'preact';
import { racersOf } from '../../rounds.ts';
import { t } from '../messages/messages.ts';
import { Answer, RaceNews } from '../results/answer.tsx';
import { Scoreboard } from '../results/scoreboard.tsx';
import type { RoundProps } from '../room/props.ts';
import { ReactionBar } from '../room/reactions.tsx';
import { myId } from '../state/server.ts';
import { Countdown } from '../ui/clocks.tsx';
import { Headline } from '../ui/heading.tsx';
import { botOf, RacerCards } from './racer-card.tsx';

/** A round seen from the side: by a spectator, or by the friend who chose its word. */
export function Watching({ room, round }: RoundProps): JSX.Element {
  const racers = racersOf(room, round);
  const isSetter = round.setterId === myId.value && round.revealed;
  return (
    <div class="watching stack">
      <Headline>
        {isSetter && t().yourWord}
        {!isSetter && t().youWatch}
      </Headline>
      {isSetter && <Answer round={round} />}
      <RaceNews racers={racers} />
      {racers.length === 0 && <p class="hint">{t().spectatorHint}</p>}
      <RacerCards entrants={[...racers, ...botOf(round)]} />
      <Scoreboard room={room} round={round} />
      <ReactionBar />
      <Countdown startsAt={round.startsAt} />
    </div>
  );
}
