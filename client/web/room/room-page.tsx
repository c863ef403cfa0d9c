import type { FunctionComponent, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { GameView } from '../../../shared/game-views.ts';
import type { RoundView } from '../../../shared/round-views.ts';
import { isRunning } from '../../rounds.ts';
import { WaitingChallenges } from '../challenges/waiting.tsx';
import { Playing } from '../games/playing.tsx';
import { StandingsDialog } from '../history/dialogs.ts';
import { useFirstInvitation } from '../invite/first-invitation.ts';
import { isSittingOut, useAttendance } from '../play/attendance.ts';
import { FloatingReactions } from '../play/reactions.tsx';
import { Cues, MuteButton } from '../play/sound/cues.tsx';
import { shownRound } from '../play/tab.ts';
import { shownChallenge } from '../session/challenges.ts';
import { useLanguage } from '../session/languages.ts';
import { onDemand } from '../session/on-demand.tsx';
import { sound } from '../session/preferences.ts';
import { openRoomDialog } from '../session/room-dialog.tsx';
import { myId } from '../session/server.ts';
import { t } from '../session/text/messages.ts';
import { useDelayed } from '../session/use-time.ts';
import { isSeated, myGame, type RoomProps, type RoundProps } from '../session/viewer.ts';
import { Character } from '../ui/art/art.tsx';
import { IconButton } from '../ui/buttons.tsx';
import { titleOf } from '../ui/player-name.tsx';
import { Pending } from '../ui/notices.tsx';
import { TopBar } from '../ui/top-bar.tsx';
import { WayIn } from '../watch/way-in.tsx';
import { RoomMenu, YouDialog } from './dialogs.ts';
import { useRaceDifficulty } from './gathering.tsx';
import { Lobby } from './lobby.tsx';
import { Offer } from './offer.tsx';
import { openDay, useSharedDay } from './open-day.tsx';
import { RoundBar } from './round-bar.tsx';

const loadResults = async (): Promise<FunctionComponent<RoundProps>> =>
  (await import('../results/results.tsx')).Results;
const Results = onDemand(loadResults);
const Duel = onDemand(async () => (await import('../duel/duel.tsx')).Duel);
const Watching = onDemand(
  async () => (await import('../watch/watching.tsx')).Watching,
  () => <Pending />,
);

/** The time that the last row takes to turn over, before the results take its place. */
const REVEAL_MS = 1_400;

function MyRound({ room, round, game }: RoundProps & { game: GameView }): JSX.Element {
  const status = useDelayed(game.status, REVEAL_MS);
  const hasBegun = game.turn > 0;
  // Fetched during the game, so that the result is not waited for.
  useEffect(() => void (hasBegun && loadResults().catch(console.warn)), [hasBegun]);
  if (status === 'playing') return <Playing room={room} round={round} game={game} />;
  return <Results room={room} round={round} />;
}

function Stage({ room, round }: RoomProps & { round?: RoundView }): JSX.Element {
  const game = myGame(room, round);
  const isOnTheSide = round?.match && game?.status === 'playing' && isSittingOut(room);
  if (round && game && !isOnTheSide) return <MyRound room={room} round={round} game={game} />;
  if (!round || (isSeated(room) && !round.match)) return <Lobby room={room} />;
  if (round.match && round.phase === 'finished') return <Results room={room} round={round} />;
  return <Watching room={room} round={round} />;
}

function Main({ room, round }: RoomProps & { round?: RoundView }): JSX.Element {
  if (shownChallenge.value && isSeated(room)) return <Duel room={room} id={shownChallenge.value} />;
  const isPlaying = myGame(room, round)?.status === 'playing' || (round?.match && isRunning(round));
  return (
    <>
      <RoundBar room={room} round={round} />
      <WayIn room={room} />
      <Offer room={room} round={round} />
      {!isPlaying && <WaitingChallenges room={room} />}
      <Stage key={round?.id} room={room} round={round} />
    </>
  );
}

function YouButton({ room }: RoomProps): JSX.Element {
  const me = room.players.find(({ id }) => id === myId.value);
  const [label, open] = [t().room.you, (): void => openRoomDialog(YouDialog)];
  if (!me) return <IconButton icon="sliders" label={label} onPress={open} />;
  return (
    <button type="button" class="icon-button you" aria-label={label} title={label} onClick={open}>
      <Character player={me} />
    </button>
  );
}

function Standings({ room }: RoomProps): JSX.Element {
  return <StandingsDialog room={room} onOpenDay={openDay} />;
}

function Menus({ room }: RoomProps): JSX.Element {
  const [standings, menu] = [t().common.standings, t().room.roomMenu];
  return (
    <>
      {!room.solo && (
        <IconButton icon="trophy" label={standings} onPress={() => openRoomDialog(Standings)} />
      )}
      <IconButton icon="menu" label={menu} onPress={() => openRoomDialog(RoomMenu)} />
      <YouButton room={room} />
    </>
  );
}

export function RoomPage({ room }: RoomProps): JSX.Element {
  const round = shownRound(room);
  // Fetched now, so that the keyboard is there when the race starts.
  useLanguage(room.language);
  useAttendance(room, round);
  useRaceDifficulty(room);
  useFirstInvitation(room);
  useSharedDay(room);
  return (
    <>
      <TopBar title={titleOf(room)}>
        {sound.value !== null && (
          <MuteButton on={sound.value} onChange={(on) => (sound.value = on)} />
        )}
        <Menus room={room} />
      </TopBar>
      <main class="room">
        <Main room={room} round={round} />
      </main>
      <FloatingReactions room={room} />
      {round && <Cues key={round.id} room={room} round={round} />}
    </>
  );
}
