import type { JSX } from 'preact';
import { HANGMAN, type GameView, type HangmanView } from '../../../shared/game-views.ts';
import type { PlayerView, RoundView } from '../../../shared/room-views.ts';
import { scoreOf } from '../../emoji-grid.ts';
import { Figure } from '../hangman/figure.tsx';
import { formatDuration } from '../messages/format.ts';
import { t } from '../messages/messages.ts';
import { PlayerName } from '../ui/player-name.tsx';
import { MiniGrid } from '../wordle/tiles.tsx';

export interface Entrant {
  player: Pick<PlayerView, 'id' | 'name' | 'online'>;
  game: GameView;
  /** The bot has none. */
  place?: number;
  ghost?: boolean;
}

export function botOf({ bot }: RoundView): Entrant[] {
  if (!bot) return [];
  return [{ player: { id: 'bot', name: `🤖 ${t().bot}`, online: true }, game: bot }];
}

function RunCounts({ game }: { game: HangmanView }): JSX.Element {
  const label = `${t().solvedCount} ${game.solved}, ${t().failedCount} ${game.failed}`;
  return <span role="img" aria-label={label}>{`✓${game.solved} ✗${game.failed}`}</span>;
}

function Score({ player, game, ghost }: Entrant): JSX.Element {
  const isOver = game.status !== 'playing';
  return (
    <p class="score">
      {game.kind === 'hangman' && <RunCounts game={game} />}
      {game.kind === 'wordle' && isOver && <b>{scoreOf(game)}</b>}
      {game.status === 'won' && <small>{formatDuration(game.ms ?? 0)}</small>}
      {!isOver && ghost && <small>{t().ghost}</small>}
      {!isOver && !ghost && !player.online && <small>{t().offline}</small>}
    </p>
  );
}

function missesShown({ failed, misses }: HangmanView): number {
  if (failed >= HANGMAN.failedToLose) return HANGMAN.missesPerWord;
  return misses;
}

/** One player's game in small. Its size comes from the `--tile` of wherever it is put. */
export function RacerCard(entrant: Entrant): JSX.Element {
  const { player, game, place } = entrant;
  return (
    <div
      class="racer"
      role="group"
      aria-label={player.name}
      data-status={game.status}
      data-place={place}
    >
      <p class="racer-name">
        {place && (
          <b class="place" role="img" aria-label={t().place(place)}>
            {place}
          </b>
        )}
        <PlayerName player={player} />
      </p>
      {game.kind === 'wordle' && <MiniGrid rows={game.rows} />}
      {game.kind === 'hangman' && <Figure misses={missesShown(game)} />}
      <Score {...entrant} />
    </div>
  );
}

export function RacerCards({ entrants }: { entrants: Entrant[] }): JSX.Element {
  return (
    <ol class="racers" aria-label={t().ranking} data-few={entrants.length <= 4}>
      {entrants.map((entrant) => (
        <li key={entrant.player.id}>
          <RacerCard {...entrant} />
        </li>
      ))}
    </ol>
  );
}
