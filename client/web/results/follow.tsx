import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { arePicksOpen, type RoundView } from '../../../shared/round-views.ts';
import { picksOf } from '../../field.ts';
import { hasFinished, includes, onShow, type Racer, sidesOf } from '../../ranking.ts';
import { hasLanes, isMatch, withWordInHand } from '../../rounds.ts';
import { gameOf } from '../games/games.ts';
import { RacerCard } from '../games/racer-card.tsx';
import { myId, request } from '../session/server.ts';
import { t } from '../session/text/messages.ts';
import { isSeated, type RoundProps } from '../session/viewer.ts';
import { Art, Character } from '../ui/art/art.tsx';
import { Button } from '../ui/buttons.tsx';
import { Faces, PlayerName } from '../ui/player-name.tsx';
import { ownPick, pickWinner } from './picks.tsx';
import { canAnalyse, useWordsLeft } from './words-left.ts';
import '../games/lanes.css';
import './follow.css';

/** So few boards are all on the page already. */
const IN_SIGHT = 4;
const UNSCROLLED = 12;

/** It stays on the same player from one word to the next. */
const followedId = signal('');

function isFollowed({ player }: Pick<Racer, 'player'>): boolean {
  return player.id === followedId.value;
}

function CountedCard({ round, racer }: { round: RoundView; racer: Racer }): JSX.Element {
  const [counted = racer] = useWordsLeft(round, [racer]);
  return <RacerCard round={round} {...counted} />;
}

function Followed({ round, racer }: { round: RoundView; racer: Racer }): JSX.Element {
  const { player, game } = racer;
  const { Scene } = gameOf(round);
  const isCounted = round.revealed && canAnalyse(round);
  const to = (player.members?.[0] ?? player).id;
  return (
    <div class="followed">
      {isCounted && <CountedCard round={round} racer={racer} />}
      {!isCounted && <RacerCard round={withWordInHand(round, game)} {...racer} />}
      <div class="stack tight" data-repeats>
        {hasLanes(round) && !hasFinished(racer) && (
          <p class="run">
            <Scene round={round} game={game} />
          </p>
        )}
        {!hasFinished(racer) && (
          <Button onPress={() => request('room:react', { emoji: '👏', to })}>
            <Art name="clap" /> {t().watch.cheer}
          </Button>
        )}
      </div>
    </div>
  );
}

interface ChoiceProps {
  label: string;
  sides: Racer[];
  counts?: Map<Racer, number>;
  isChosen(side: Racer): boolean;
  isOut?(side: Racer): boolean;
  onChoose(side: Racer): unknown;
}

/** In the order of their seats, so that nobody moves from under a finger. */
function Choice({ label, sides, counts, isChosen, isOut, onChoose }: ChoiceProps): JSX.Element {
  return (
    <fieldset class="sides" data-many={sides.length > UNSCROLLED}>
      <legend>{label}</legend>
      <div>
        {[...sides]
          .sort((a, b) => a.player.seat - b.player.seat)
          .map((side) => (
            <button
              key={side.player.id}
              type="button"
              aria-pressed={isChosen(side)}
              disabled={isOut?.(side)}
              onClick={() => onChoose(side)}
            >
              <Character player={side.player} />
              <PlayerName player={side.player} />
              <Faces members={side.player.members} />
              {counts?.has(side) && <b translate={false}>{counts.get(side)}</b>}
            </button>
          ))}
      </div>
    </fieldset>
  );
}

function questionOf(round: RoundView): string {
  if (isMatch(round)) return t().watch.pickWordWinner;
  return t().watch.pickWinner;
}

function Picking({ round, sides }: { round: RoundView; sides: Racer[] }): JSX.Element {
  const { round: pickedIn, playerId = '', run } = ownPick.value;
  const label = [questionOf(round), run > 1 && t().watch.rightPicks({ run })];
  return (
    <Choice
      label={label.filter(Boolean).join(' · ')}
      sides={sides}
      counts={new Map(picksOf(round, sides))}
      isOut={hasFinished}
      isChosen={({ player }) => pickedIn === round.id && includes(player, playerId)}
      onChoose={({ player }) =>
        pickWinner(round, player).then(() => (followedId.value = player.id))
      }
    />
  );
}

function toggleFollowing(side: Racer): void {
  const wasFollowed = isFollowed(side);
  followedId.value = '';
  if (!wasFollowed) followedId.value = side.player.id;
}

function mayPick({ room, round }: RoundProps): boolean {
  if (!round.match || isSeated(room) || myId.value in round.games) return false;
  return arePicksOpen(round);
}

/** One tap picks a winner while that is open, and follows them. After that it only follows. */
export function Follow({ room, round }: RoundProps): JSX.Element | null {
  const all = sidesOf(room, round);
  const shown = onShow(room, all, myId.value);
  const running = shown.filter((side) => !hasFinished(side) || isFollowed(side));
  const [followed, isPicking] = [shown.find(isFollowed), mayPick({ room, round })];
  const areAllInSight = all.length <= IN_SIGHT && !hasLanes(round);
  if (all.length < 2 || running.length === 0 || (areAllInSight && !isPicking)) return null;
  return (
    <div class="stack tight follow">
      {isPicking && <Picking round={round} sides={all} />}
      {!isPicking && (
        <Choice
          label={t().watch.follow}
          sides={running}
          isChosen={isFollowed}
          onChoose={toggleFollowing}
        />
      )}
      {followed && !areAllInSight && <Followed round={round} racer={followed} />}
    </div>
  );
}
