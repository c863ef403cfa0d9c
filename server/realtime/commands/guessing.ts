import { refuse } from '../../../shared/errors.ts';
import type { Empty, Guess, Payload, Success } from '../../../shared/protocol.ts';
import { guessDaily } from '../../players/record.ts';
import { adoptAttempts, attemptIn, isDailyRoundId } from '../../rooms/daily.ts';
import { giveUp, guessLive } from '../../rooms/moves.ts';
import { perspectiveOf } from '../../rooms/perspective.ts';
import type { Room } from '../../rooms/room.ts';
import { entryOf } from '../../rooms/rounds.ts';
import { viewEntry } from '../../rooms/view.ts';
import type { OpenRoom } from '../open-room.ts';
import type { Session } from '../session.ts';

export async function guess(session: Session, payload: Guess): Promise<Success<'round:guess'>> {
  const { room, member } = session.requirePlayer('not_playing');
  const state = await commitGuess(session, room, payload);
  const entry = entryOf(state, payload.round, member.playerId) ?? refuse('not_playing');
  session.services.telemetry.guessed();
  return { game: viewEntry(state, entry, perspectiveOf(state, member)) };
}

function commitGuess(session: Session, room: OpenRoom, payload: Guess): Promise<Room> {
  if (isDailyRoundId(payload.round)) return commitDailyGuess(session, room, payload);
  const { round, turn, text } = payload;
  const { playerId, services } = session;
  const { words } = services;
  return room.update((state, now) => guessLive(state, round, playerId, { turn, text, now, words }));
}

/**
 * A player has one attempt at a puzzle, whatever the room, so their record takes the guess and the
 * room copies it. A crash in between loses no acknowledged guess, and the next snapshot mends it.
 */
async function commitDailyGuess(session: Session, room: OpenRoom, payload: Guess): Promise<Room> {
  const { playerId, services } = session;
  const fresh =
    attemptIn(room.state, payload.round, playerId) ??
    attemptIn(await room.refresh(), payload.round, playerId) ??
    refuse('not_playing');
  const { attempts } = await session.record.update((record, now) =>
    guessDaily(record, fresh, { ...payload, now, words: services.words }),
  );
  return room.update((state) => adoptAttempts(state, playerId, attempts));
}

export async function quit(session: Session, { round }: Payload<'round:quit'>): Promise<Empty> {
  const { room } = session.requirePlayer('not_playing');
  await room.update((state, now) => giveUp(state, round, session.playerId, now));
  return {};
}
