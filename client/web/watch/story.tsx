import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { GameStatus } from '../../../shared/game-views.ts';
import type { RoundView } from '../../../shared/round-views.ts';
import {
  latestOf,
  type Moment,
  type MomentKind,
  momentsBetween,
  stillTrue,
} from '../../moments.ts';
import type { Racer } from '../../ranking.ts';
import { hasLanes } from '../../rounds.ts';
import { t } from '../session/text/messages.ts';
import type { RoundProps } from '../session/viewer.ts';
import { Art, type ArtName } from '../ui/art/art.tsx';
import './watch.css';

const ART: Record<MomentKind, ArtName> = {
  solved: 'check',
  oneAway: 'fire',
  lastGuess: 'nervous',
  out: 'boom',
  hit: 'bolt',
};

const LONGEST_NAME = 18;

/** So that the end of a sentence is not lost to a long name. */
export function shortened(name: string): string {
  const letters = [...name];
  if (letters.length <= LONGEST_NAME) return name;
  return `${letters
    .slice(0, LONGEST_NAME - 1)
    .join('')
    .trim()}…`;
}

function describeMoment({ kind, name, blow }: Moment): string {
  const { target = '', seconds = 0 } = blow ?? {};
  return t().watch.moments[kind]({ name: shortened(name), target: shortened(target), seconds });
}

type TickerProps = RoundProps & { racers: Racer[]; most: number };

/** The latest moments of a round, newest first. */
export function Ticker({ room, round, racers, most }: TickerProps): JSX.Element {
  const [moments, setMoments] = useState<(Moment & { id: number })[]>([]);
  const known = useRef(racers);
  useEffect(() => {
    const first = (moments[0]?.id ?? 0) + 1;
    const fresh = momentsBetween(room, round, known.current, racers).map((moment, index) => ({
      ...moment,
      id: first + index,
    }));
    known.current = racers;
    if (fresh.length > 0) setMoments(latestOf([...fresh.reverse(), ...moments], most));
  }, [round]);
  return (
    <ul class="ticker">
      {stillTrue(moments, racers).map((moment) => (
        <li key={moment.id} data-kind={moment.kind}>
          <Art name={ART[moment.kind]} /> {describeMoment(moment)}
        </li>
      ))}
    </ul>
  );
}

/** How many have solved the word, or in a game of runs how many are still in. */
export function describeProgress(round: RoundView, racers: Racer[]): string {
  const counted = (status: GameStatus): number =>
    racers.filter(({ game }) => game.status === status).length;
  if (hasLanes(round))
    return t().common.stillIn({ left: racers.length - counted('lost'), all: racers.length });
  return t().watch.haveSolved({ solved: counted('won'), all: racers.length });
}
