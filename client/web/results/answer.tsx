import type { JSX } from 'preact';
import type { RoundView } from '../../../shared/room-views.ts';
import { firstSolver, type Racer } from '../../rounds.ts';
import { t } from '../messages/messages.ts';

export function Answer({ round: { solution } }: { round: RoundView }): JSX.Element | null {
  if (!solution) return null;
  return (
    <div class="answer">
      <div class="tile-row" role="img" aria-label={`${t().answer}: ${solution.answer}`}>
        {[...solution.answer].map((letter, place) => (
          <span key={place} class="tile" data-state="green">
            {letter}
          </span>
        ))}
      </div>
      {solution.definition && (
        <p class="hint" lang="en">
          {solution.definition}
        </p>
      )}
    </div>
  );
}

/** Who got there first, and how many are still at it. */
export function RaceNews({ racers }: { racers: Racer[] }): JSX.Element | null {
  const first = racers.length > 1 && firstSolver(racers);
  const playing = racers.filter(({ game }) => game.status === 'playing').length;
  if (!first && playing === 0) return null;
  return (
    <p class="news">
      {first && <span class="badge first">{t().solvedFirst(first.player.name)}</span>}
      {playing > 0 && <span class="badge">{t().stillPlaying(playing)}</span>}
    </p>
  );
}
