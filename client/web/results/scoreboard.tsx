import type { JSX } from 'preact';
import type { PlayerView, RoundView } from '../../../shared/room-views.ts';
import { scoreOf } from '../../emoji-grid.ts';
import { racersOf, scoreboardOf, type Racer } from '../../rounds.ts';
import { t } from '../messages/messages.ts';
import type { RoundProps } from '../room/props.ts';
import { Avatar, PlayerName } from '../ui/player-name.tsx';

const PODIUM_STEPS = 3;

interface Step {
  player: PlayerView;
  place: number;
  score: string;
}

export function isMatch(round: RoundView): boolean {
  return (round.match?.of ?? 1) > 1;
}

function resultOf({ game }: Racer): string {
  if (game.kind === 'wordle') return scoreOf(game);
  return `${t().solvedCount} ${game.solved}`;
}

/** A match goes by its points, and a single word by its ranking. Nobody places with nothing. */
function stepsOf({ room, round }: RoundProps): Step[] {
  if (isMatch(round)) {
    const scorers = scoreboardOf(room, round).filter(({ points }) => points > 0);
    return scorers.map((scorer) => ({ ...scorer, score: t().points(scorer.points) }));
  }
  return racersOf(room, round)
    .filter(({ game }) => game.status === 'won' || (game.kind === 'hangman' && game.solved > 0))
    .map((racer) => ({ ...racer, score: resultOf(racer) }));
}

export function Podium(props: RoundProps): JSX.Element | null {
  const steps = stepsOf(props).slice(0, PODIUM_STEPS);
  if (steps.length === 0 || Object.keys(props.round.games).length < 2) return null;
  return (
    <ol class="podium" aria-label={t().podium}>
      {steps.map(({ player, place, score }) => (
        <li key={player.id} data-place={place}>
          <Avatar player={player} />
          <PlayerName player={player} />
          <span class="step">
            <b>{place}</b> <small>{score}</small>
          </span>
        </li>
      ))}
    </ol>
  );
}

export function Scoreboard({ most, ...props }: RoundProps & { most?: number }): JSX.Element | null {
  const scorers = scoreboardOf(props.room, props.round).slice(0, most);
  // Until someone scores, it would only say that everyone is first.
  if (!isMatch(props.round) || !scorers[0]?.points) return null;
  return (
    <ol class="scoreboard" aria-label={t().scoreboard}>
      {scorers.map(({ player, place, points }) => (
        <li key={player.id}>
          <b class="place">{place}</b>
          <PlayerName player={player} />
          <b>{t().points(points)}</b>
        </li>
      ))}
    </ol>
  );
}
