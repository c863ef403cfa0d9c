import type { JSX } from 'preact';
import type { RoundView } from '../../../shared/round-views.ts';
import {
  eveningOf,
  hasPodium,
  placingsOf,
  type Racer,
  scoreboardOf,
  type Scorer,
} from '../../ranking.ts';
import { isBetweenWords, isMatch, isMatchOver, isRunning } from '../../rounds.ts';
import { gameOf } from '../games/games.ts';
import { PlayerTarget } from '../history/player-target.tsx';
import { t } from '../session/text/messages.ts';
import type { RoomProps, RoundProps } from '../session/viewer.ts';
import { Character } from '../ui/art/art.tsx';
import { Folded } from '../ui/fields.tsx';
import { useFolded } from '../ui/folding.tsx';
import { Faces, Place, PlayerName, PlayerTag } from '../ui/player-name.tsx';
import '../ui/scoreboard.css';
import './podium.css';

const PODIUM_STEPS = 3;

export function scoreText(placing: Racer | Scorer, round: RoundView): string {
  if ('points' in placing) return t().common.points({ points: placing.points });
  return gameOf(round).score(placing.game, round);
}

/** Only a match has a podium here. In any other game the boards are in order, and show the places. */
function onPodium({ room, round }: RoundProps): (Racer | Scorer)[] {
  if (!isMatchOver(round) || !hasPodium(room, round)) return [];
  return placingsOf(room, round).slice(0, PODIUM_STEPS);
}

export function Podium({ room, round }: RoundProps): JSX.Element | null {
  const steps = onPodium({ room, round });
  if (steps.length === 0) return null;
  return (
    <ol class="podium" aria-label={t().common.podium}>
      {steps.map((step) => (
        <li key={step.player.id} data-place={step.place}>
          <Character player={step.player} />
          <PlayerName player={step.player} />
          <Faces members={step.player.members} />
          <span class="step">
            <b>{step.place}</b> <small>{scoreText(step, round)}</small>
          </span>
          <PlayerTarget player={step.player} />
        </li>
      ))}
    </ol>
  );
}

interface TotalsProps extends RoomProps {
  scorers: Scorer[];
  label: string;
  /** How many rows at the top are shown elsewhere. */
  from?: number;
  /** Whether to show what the last word earned. */
  gains?: boolean;
}

function Totals({ room, scorers, label, from = 0, gains }: TotalsProps): JSX.Element {
  const [shown, more] = useFolded(room, scorers);
  return (
    <>
      <ol class="scoreboard" aria-label={label}>
        {shown.slice(from).map(({ player, place, points, earned }) => (
          <li key={player.id}>
            <Place place={place} />
            <PlayerTag player={player} />
            {gains && earned > 0 && <small translate={false}>+{earned}</small>}
            <b>{t().common.points({ points })}</b>
            <PlayerTarget player={player} />
          </li>
        ))}
      </ol>
      {more}
    </>
  );
}

export function Scoreboard({ room, round }: RoundProps): JSX.Element | null {
  const scorers = scoreboardOf(room, round);
  if (!isMatch(round) || !scorers[0]?.points) return null;
  const [from, gains] = [onPodium({ room, round }).length, isBetweenWords(round)];
  return <Totals {...{ room, scorers, from, gains }} label={t().results.scoreboard} />;
}

export function EveningTotals({ room, round }: RoundProps): JSX.Element | null {
  const scorers = eveningOf(room, round);
  if (scorers.length < 2 || isRunning(round)) return null;
  const label = t().common.evening({ games: round.evening?.games ?? 0 });
  return (
    <Folded label={label}>
      <Totals room={room} scorers={scorers} label={label} />
    </Folded>
  );
}
