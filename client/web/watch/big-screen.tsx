import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { isTodaySomewhere } from '../../../shared/puzzle-dates.ts';
import type { RoundView } from '../../../shared/room-views.ts';
import { racersOf } from '../../rounds.ts';
import { t } from '../messages/messages.ts';
import { Answer, RaceNews } from '../results/answer.tsx';
import { Podium, Scoreboard } from '../results/scoreboard.tsx';
import { PlayerList } from '../room/player-list.tsx';
import type { RoomProps, RoundProps } from '../room/props.ts';
import { FloatingReactions } from '../room/reactions.tsx';
import { nameOfRound, Watchers } from '../room/round-bar.tsx';
import { roundsByTab, tab } from '../room/tab.ts';
import { roomLink } from '../state/route.ts';
import { Countdown, RaceClock, TimeUntil } from '../ui/clocks.tsx';
import { QrCode } from '../ui/links.tsx';
import { titleOf } from '../ui/player-name.tsx';
import { TopBar } from '../ui/top-bar.tsx';
import { useFit } from './fit.ts';
import { RacerCards, type Entrant } from './racer-card.tsx';

/** Whoever set the screen up may have finished today's word; those who look at it may not have. */
function isSafeToShow({ match, phase, puzzle, startsAt }: RoundView): boolean {
  if (puzzle !== undefined && isTodaySomewhere(puzzle, startsAt)) return false;
  return match !== undefined && phase === 'finished';
}

function withoutLetters(entrant: Entrant): Entrant {
  const { game } = entrant;
  if (game.kind !== 'wordle') return entrant;
  const rows = game.rows.map(({ tiles, ms }) => ({ tiles, ms }));
  return { ...entrant, game: { ...game, rows } };
}

function entrantsOf({ room, round }: RoundProps): Entrant[] {
  if (isSafeToShow(round)) return racersOf(room, round);
  return racersOf(room, round).map(withoutLetters);
}

function Wall(props: RoundProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const entrants = entrantsOf(props);
  const { columns, tile } = useFit(entrants.length, box);
  return (
    <div class="wall" ref={box} style={{ '--columns': columns, '--fitted': `${tile}px` }}>
      <RacerCards entrants={entrants} />
      <Countdown startsAt={props.round.startsAt} />
    </div>
  );
}

function Clock({ round }: { round: RoundView }): JSX.Element | null {
  const running = Object.values(round.games).filter((game) => game.status === 'playing');
  if (round.match?.nextAt) return <TimeUntil time={round.match.nextAt} label={t().nextPuzzle} />;
  if (running.length === 0) return null;
  const startsAt = Math.max(...running.map((game) => game.startsAt));
  return <RaceClock startsAt={startsAt} endsAt={round.endsAt} />;
}

function Commentary({ room, round }: RoundProps): JSX.Element {
  const racers = racersOf(room, round);
  const isOver = racers.every(({ game }) => game.status !== 'playing') && !round.match?.nextAt;
  return (
    <>
      {round.match?.nextAt && <p class="next-word">{t().nextPuzzle}</p>}
      <Clock round={round} />
      {isSafeToShow(round) && <Answer round={round} />}
      <RaceNews racers={racers} />
      {isOver && <Podium room={room} round={round} />}
      {!isOver && <Scoreboard room={room} round={round} most={5} />}
    </>
  );
}

/** For a television or a stream. `code` is the one in its address, and may be the watch code. */
export function BigScreen({ room, code }: RoomProps & { code: string }): JSX.Element {
  const round = roundsByTab(room)[tab.value];
  return (
    <>
      <TopBar title={titleOf(room)}>
        <Watchers room={room} />
      </TopBar>
      <main class="big-screen">
        {round && <Wall room={room} round={round} />}
        {!round && (
          <div class="wall waiting">
            <p class="hint">{t().spectatorHint}</p>
            <PlayerList room={room} />
          </div>
        )}
        <div class="side">
          <h2 class="headline">{nameOfRound(room, round)}</h2>
          {round && <Commentary room={room} round={round} />}
          {code !== room.watchCode && (
            <div class="join">
              <QrCode link={roomLink('r', code)} />
              <p>
                {t().scanToJoin} <b class="code">{code}</b>
              </p>
            </div>
          )}
        </div>
      </main>
      <FloatingReactions room={room} />
    </>
  );
}
