import type { Empty } from '../../shared/empty.ts';
import { refuse } from '../../shared/errors.ts';
import type { GameView } from '../../shared/game-views.ts';
import type { Payload, Success } from '../../shared/protocol.ts';
import type { Guess } from '../../shared/round-commands.ts';
import { seededRandom } from '../base/secrets.ts';
import { giveUp, type Move, play } from '../games/game.ts';
import { withMadeUpNoted } from '../games/made-up.ts';
import { recordBot } from '../games/recording.ts';
import type { OpenRoom } from '../live/open-room.ts';
import { fixAttempt } from '../live/players.ts';
import { stageFor } from '../rooms/challenges/words.ts';
import { attemptIn, playAtHome, roundOfCopy } from '../rooms/days/attempts.ts';
import type { Viewer } from '../rooms/contests/contest.ts';
import { addBot, roundForBot } from '../rooms/contests/daily.ts';
import { rearrange } from '../rooms/contests/lineup.ts';
import { takeUp } from '../rooms/days/lapse.ts';
import { attend, playMove, withMoveFromHome } from '../rooms/play.ts';
import type { Attempt, Puzzle, Room } from '../rooms/room.ts';
import { entryOf, gameOf, requireRound, type Turn } from '../rooms/rounds.ts';
import { viewPlayerGame } from '../rooms/views/round-view.ts';
import { visibilityOf } from '../rooms/views/visibility.ts';
import { isRude } from '../words/decency.ts';
import type { Lexicon } from '../words/lexicon.ts';
import { isPastDay, requireMayReplay, requireUnexpired } from './replaying.ts';
import type { Session } from './session.ts';

type Guessed = Promise<Success<'round:guess'>>;

/** Its steps are not `async`, as a guess seldom waits before its commit. */
export function guess(session: Session, payload: Guess): Guessed {
  const { room } = session.requirePlayer('not_playing');
  const stage = stageFor(room.state, payload.round);
  if (entryOf(stage, payload.round, session.playerId)) return guessIn(session, stage, payload);
  // Another process may have started the round a moment ago.
  return room.refresh().then((state) => guessIn(session, stageFor(state, payload.round), payload));
}

function guessIn(session: Session, stage: Room, payload: Guess): Guessed {
  const { id, type, boards, language, puzzle } = requireRound(stage, payload.round);
  // A vote is shown to the team as it is, so it cannot be masked.
  if (boards && stage.info.clean && isRude(payload.text, language)) refuse('offensive');
  const move = moveIn(stage, payload, session.services.languages.lexicon(language));
  if (type !== 'live' || puzzle === undefined) return commitGuess(session, id, move);
  const mayReplay = requireMayReplay(session, stage, { language, puzzle });
  return mayReplay.then(() => commitGuess(session, id, move));
}

function commitGuess(session: Session, roundId: string, move: Move): Guessed {
  const { member } = session.requirePlayer('not_playing');
  return commitMove(session, roundId, move).then((room) => {
    const game = ownGame(room, roundId, member);
    session.services.telemetry.guessed();
    return { game };
  });
}

function ownGame(room: Room, roundId: string, viewer: Viewer): GameView {
  const [stage, { playerId }] = [stageFor(room, roundId), viewer];
  const game = gameOf(stage, roundId, playerId) ?? refuse('not_playing');
  const round = requireRound(stage, roundId);
  return viewPlayerGame(round, { playerId, game }, visibilityOf(stage, viewer, round));
}

function moveIn(room: Room, { round, turn, text }: Guess, lexicon: Lexicon): Move {
  return (secret, game, now) => {
    const played = play(secret, game, { turn, text, now, lexicon });
    if (!room.info.clean || played === game) return played;
    const noted = withMadeUpNoted(secret, played, lexicon);
    // The team would have to read it to vote on it.
    if (noted !== played && requireRound(room, round).boards) refuse('not_in_list');
    return noted;
  };
}

export function commitMove(session: Session, roundId: string, move: Move): Promise<Room> {
  const { room } = session.requirePlayer('not_playing');
  const turn = { roundId, playerId: session.playerId, move };
  const day = room.state.rounds.get(roundId);
  if (day?.type !== 'daily' || !isPastDay(room.state, turn.playerId, day))
    return commitTurn(session, room, turn);
  return requireUnexpired(session, room.state, day).then(() => commitTurn(session, room, turn));
}

/** One commit, unless the game is a day's word that was begun in another room. */
function commitTurn(session: Session, room: OpenRoom, turn: Turn): Promise<Room> {
  const round = roundOfCopy(room.state, turn.roundId, turn.playerId);
  if (round) return commitAtHome(session, room, turn, round);
  return room.update((state, now) => playMove(state, turn, now));
}

async function commitAtHome(
  session: Session,
  room: OpenRoom,
  turn: Turn,
  puzzle: Puzzle,
): Promise<Room> {
  const copy = attemptIn(room.state, turn.playerId, puzzle) ?? refuse('not_playing');
  const tryHome = (): Promise<Room | undefined> =>
    playWhereBegun(session, turn, { ...copy, home: room.code });
  // If the first try finds the home gone, this room takes its place at the second.
  const home = (await tryHome()) ?? (await tryHome());
  const played = (home && attemptIn(home, turn.playerId, puzzle)) ?? refuse('unavailable');
  return room.update((state) => withMoveFromHome(state, turn, played));
}

async function playWhereBegun(
  { rooms, record }: Session,
  turn: Turn,
  copy: Required<Attempt>,
): Promise<Room | undefined> {
  const attempt = await fixAttempt(rooms, record, copy);
  return rooms.edit(attempt.home ?? copy.home, (state, now) =>
    playAtHome(state, turn, attempt, now),
  );
}

export async function quit(session: Session, { round }: Payload<'round:quit'>): Promise<Empty> {
  await session.requirePlayer('not_playing').room.refresh();
  await commitMove(session, round, giveUp);
  return {};
}

export async function attendRound(
  session: Session,
  { round, attending }: Payload<'round:attend'>,
): Promise<Empty> {
  const { room } = session.requirePlayer('not_playing');
  if (attending && (await room.refresh()).rounds.get(round)?.type === 'daily') {
    await commitMove(session, round, takeUp);
    return {};
  }
  await room.update((state, now) => {
    if (requireRound(state, round).type !== 'live') refuse('not_playing');
    return attend(state, session.playerId, attending, now);
  });
  return {};
}

export async function arrangeTeams(
  session: Session,
  payload: Payload<'round:teams'>,
): Promise<Empty> {
  const { room } = session.requireControls();
  await room.update((state) => rearrange(state, { ...payload, by: session.playerId }));
  return {};
}

export async function addBotRival(session: Session, payload: Payload<'round:bot'>): Promise<Empty> {
  const { room } = session.requirePlayer('not_playing');
  const { puzzles, languages } = session.services;
  await session.spendLargeRequest();
  const round = roundForBot(await room.refresh(), payload.round, session.playerId);
  const random = seededRandom(await puzzles.seedOf(round));
  const bot = round.bot ?? recordBot(round.secret, languages.lexicon(round.language), random);
  await room.update((current) => addBot(current, round.id, bot));
  return {};
}
