import type { JSX } from 'preact';
import type { FinishedWord } from '../../../shared/game-views.ts';
import { isRunning, racersOf } from '../../rounds.ts';
import { AnalysisDialog } from '../dialogs/analysis.tsx';
import { ReplayDialog } from '../dialogs/replay.tsx';
import { StatisticsDialog } from '../dialogs/statistics.tsx';
import { t } from '../messages/messages.ts';
import { Offer } from '../room/offer.tsx';
import { myGame, type RoundProps } from '../room/props.ts';
import { ReactionBar } from '../room/reactions.tsx';
import { openDialog } from '../state/dialog.ts';
import { Button } from '../ui/buttons.tsx';
import { Headline } from '../ui/heading.tsx';
import { botOf, RacerCards } from '../watch/racer-card.tsx';
import { Answer, RaceNews } from './answer.tsx';
import { NextSteps } from './next-steps.tsx';
import { isMatch, Podium, Scoreboard } from './scoreboard.tsx';
import { Share } from './share.tsx';
import { verdictOn } from './verdict.ts';

function RunWords({ words = [] }: { words?: FinishedWord[] }): JSX.Element | null {
  if (words.length === 0) return null;
  return (
    <ul class="run-words" aria-label={t().yourWords}>
      {words.map(({ word, solved, definition }) => (
        <li key={word} data-solved={solved}>
          <b lang="en">{word}</b> {!solved && <span class="badge">{t().failedCount}</span>}
          <small lang="en">{definition}</small>
        </li>
      ))}
    </ul>
  );
}

function LookBack({ room, round }: RoundProps): JSX.Element | null {
  if (!round.solution) return null;
  const replay = (): void => openDialog(() => <ReplayDialog room={room} round={round} />);
  const analyse = (): void => openDialog(() => <AnalysisDialog room={room} round={round} />);
  return (
    <div class="actions">
      <Button onPress={replay}>{t().replay}</Button>
      <Button onPress={analyse}>{t().analysis}</Button>
      {!round.match && (
        <Button onPress={() => openDialog(StatisticsDialog)}>{t().statistics}</Button>
      )}
    </div>
  );
}

export function Results({ room, round }: RoundProps): JSX.Element {
  const game = myGame(room, round);
  const racers = racersOf(room, round);
  const entrants = [...racers, ...botOf(round)];
  return (
    <>
      <Offer room={room} round={round} />
      <div class="results">
        <section class="card stack verdict">
          <Headline>{verdictOn({ room, round })}</Headline>
          <Answer round={round} />
          {round.match && !isRunning(round) && <Podium room={room} round={round} />}
          {game?.kind === 'wordle' && !isMatch(round) && <Share round={round} game={game} />}
          <NextSteps room={room} round={round} />
          <Scoreboard room={room} round={round} />
          {game?.kind === 'hangman' && <RunWords words={game.words} />}
        </section>
        <section class="stack">
          {entrants.length > 1 && <h2>{t().ranking}</h2>}
          <RaceNews racers={racers} />
          <RacerCards entrants={entrants} />
          <LookBack room={room} round={round} />
          {room.players.length + room.watchers > 1 && <ReactionBar />}
        </section>
      </div>
    </>
  );
}
