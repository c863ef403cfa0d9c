import type { JSX } from 'preact';
import { formatDuration } from '../../../shared/durations.ts';
import type { Row } from '../../../shared/game-views.ts';
import type { RoundView } from '../../../shared/round-views.ts';
import { type Highlight, highlightsOf } from '../../highlights.ts';
import { type Racer, sidesOf } from '../../ranking.ts';
import { gridOf, isBetweenWords, isMatch } from '../../rounds.ts';
import { gameOf } from '../games/games.ts';
import { NextWordButton } from '../play/next-word.tsx';
import { Answer } from '../results/answer.tsx';
import { describeCrowd } from '../results/picks.tsx';
import { t } from '../session/text/messages.ts';
import type { RoundProps } from '../session/viewer.ts';
import { Art, Character } from '../ui/art/art.tsx';
import { TimeUntil } from '../ui/clocks.tsx';
import { Clue } from '../ui/clue.tsx';
import { PlayerName } from '../ui/player-name.tsx';
import { MiniGrid } from '../ui/tiles/tiles.tsx';
import { describeProgress } from '../watch/story.tsx';
import { isSafeToShow } from './direction.ts';
import { Totals } from './table.tsx';
import './reveal.css';

const ART = { commonest: 'laugh', nearest: 'nervous', wildest: 'wow' } as const;

function rowsOf(round: RoundView, { game }: Racer): Row[] {
  const rows = gameOf(round).rowsToAnalyse?.(game) ?? [];
  if (isSafeToShow(round)) return rows;
  return rows.map(({ tiles, ms }) => ({ tiles, ms }));
}

function Path({ round, winner }: { round: RoundView; winner: Racer }): JSX.Element {
  const rows = rowsOf(round, winner);
  return (
    <section class="path" style={{ '--rows': rows.length }}>
      <h3>
        <Art name="crown" />
        <Character player={winner.player} />
        <PlayerName player={winner.player} />
      </h3>
      <MiniGrid round={round} rows={rows} height={rows.length} />
      <b translate={false}>
        {`${gameOf(round).score(winner.game, round)} · ${formatDuration(winner.game.ms ?? 0)}`}
      </b>
    </section>
  );
}

/** A room that shows only its top five names nobody for a wrong guess. */
function Miss({ room, round, miss }: RoundProps & { miss: Highlight }): JSX.Element {
  const { kind, row, players, turn } = miss;
  const author = players.length === 1 && !room.topFive && players[0];
  return (
    <li data-kind={kind}>
      <h3>
        <Art name={ART[kind]} /> {t().screen.highlights[kind]}
      </h3>
      <MiniGrid round={round} rows={[row]} height={1} first={turn + 1} />
      <p>
        {author && <Character player={author} />}
        {author && <PlayerName player={author} />}
        {players.length > 1 && t().screen.playedBy({ players: players.length })}
      </p>
    </li>
  );
}

function Facts({ room, round, sides }: RoundProps & { sides: Racer[] }): JSX.Element {
  const [nextAt, crowd] = [round.match?.nextAt, describeCrowd({ room, round })];
  return (
    <div class="facts">
      <span>{describeProgress(round, sides)}</span>
      {crowd && (
        <span>
          <Art name="heart" /> {crowd}
        </span>
      )}
      {nextAt && (
        <span>
          {t().common.nextPuzzle} <TimeUntil time={nextAt} />
        </span>
      )}
      {isBetweenWords(round) && <NextWordButton room={room} round={round} />}
    </div>
  );
}

/** After a live word, its letters turn over. The last word keeps the totals for the finale. */
export function RevealScene({ room, round }: RoundProps): JSX.Element {
  const sides = sidesOf(room, round);
  const winner = sides.find(({ place }) => place === 1);
  const misses = highlightsOf(sides, (side) => rowsOf(round, side));
  return (
    <div class="reveal" style={{ '--length': gridOf(round).length }}>
      <div class="the-word">
        {isSafeToShow(round) && <Answer round={round} />}
        <Clue text={round.clue} />
      </div>
      <div class="guesses">
        {winner && <Path round={round} winner={winner} />}
        {misses.length > 0 && (
          <ul class="misses">
            {misses.map((miss) => (
              <Miss key={miss.kind} room={room} round={round} miss={miss} />
            ))}
          </ul>
        )}
      </div>
      {isMatch(round) && isBetweenWords(round) && (
        <aside>
          <Totals room={room} round={round} lines={12} />
        </aside>
      )}
      <Facts room={room} round={round} sides={sides} />
    </div>
  );
}
