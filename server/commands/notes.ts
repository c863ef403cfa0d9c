import * as z from 'zod';
import type { Empty } from '../../shared/empty.ts';
import { refuse } from '../../shared/errors.ts';
import type { NoteCommands } from '../../shared/note-commands.ts';
import { MAX_NOTE_LENGTH, RECAP_DAYS } from '../../shared/notes.ts';
import type { Payload, Success } from '../../shared/protocol.ts';
import { hashFor } from '../base/secrets.ts';
import { isShowable, tidyText } from '../base/user-text.ts';
import { stageFor } from '../rooms/challenges/words.ts';
import { puzzleOfKey } from '../rooms/days/attempts.ts';
import { todayOf } from '../rooms/days/dates.ts';
import { addNote, deleteNote } from '../rooms/notes/notes.ts';
import { reopened } from '../rooms/notes/recap.ts';
import type { Room } from '../rooms/room.ts';
import { requireRound } from '../rooms/rounds.ts';
import { visibilityOfRecap } from '../rooms/views/day.ts';
import { mayTalk } from '../rooms/views/talk.ts';
import { type Visibility, visibilityOf } from '../rooms/views/visibility.ts';
import { id, nothing, type Schemas } from './fields.ts';
import { day, morning } from './past-days.ts';
import type { Handlers, Session } from './session.ts';

/** Room for 140 characters of any script, but not for as many of the longest emoji. */
const MOST_BYTES = 4 * MAX_NOTE_LENGTH;
const ID_BYTES = 9;
const BYTES_BESIDE_TEXT = 200;

const text = z
  .string()
  .transform(tidyText)
  .refine((typed) => Buffer.byteLength(typed) <= MOST_BYTES && isShowable(typed, MAX_NOTE_LENGTH), {
    error: `one line of 1 to ${MAX_NOTE_LENGTH} visible characters`,
  });

export const NOTE_SCHEMAS: Schemas<keyof NoteCommands> = {
  'room:note': z.object({ round: id, playerId: id, text }),
  'room:delete-note': z.object({ round: id, note: id }),
  'room:day': z.object({ puzzle: z.int().min(0) }),
  'room:morning': nothing,
};

export const NOTE_HANDLERS: Handlers<keyof NoteCommands> = {
  'room:note': leaveNote,
  'room:delete-note': removeNote,
  'room:day': day,
  'room:morning': morning,
};

type NotesEdit = (room: Room, visibility: Visibility, at: number) => Room;

function idOf(parts: string[]): string {
  return hashFor('note', parts.join()).toString('base64url', 0, ID_BYTES);
}

async function leaveNote(
  session: Session,
  { round: roundId, playerId, text }: Payload<'room:note'>,
): Promise<Success<'room:note'>> {
  const [authorId, { capacity }] = [session.playerId, session.services];
  const id = idOf([roundId, authorId, playerId, text]);
  session.requirePlayer('not_playing');
  await capacity.spend(session.address, Buffer.byteLength(text) + BYTES_BESIDE_TEXT);
  await editNotes(session, roundId, (room, visibility, at) => {
    if (!mayTalk(stageFor(room, roundId), roundId, visibility)) refuse('not_finished');
    return addNote(room, { id, roundId, authorId, playerId, text, at });
  });
  return { note: id };
}

async function removeNote(
  session: Session,
  { round, note }: Payload<'room:delete-note'>,
): Promise<Empty> {
  await editNotes(session, round, (room) => deleteNote(room, session.playerId, note));
  return {};
}

/** The same rules change the notes of an open round in the room, and of a closed day in its recap. */
async function editNotes(session: Session, roundId: string, edit: NotesEdit): Promise<void> {
  const { room, member } = session.requirePlayer('not_playing');
  await session.services.limits.spend('notes', member.playerId);
  if (!stageFor(await room.refresh(), roundId).rounds.has(roundId))
    return editRecap(session, roundId, edit);
  await room.update((state, now) =>
    edit(state, visibilityOf(stageFor(state, roundId), member), now),
  );
}

async function editRecap(session: Session, roundId: string, edit: NotesEdit): Promise<void> {
  const [{ room, member }, { recaps, clock }] = [session.requireVisit(), session.services];
  const { puzzle } = puzzleOfKey(roundId.replace('daily-', ''));
  if (!(puzzle >= todayOf(room.state, member.playerId).puzzle - RECAP_DAYS)) refuse('not_playing');
  await recaps.edit(room.code, puzzle, (recap) => {
    const stage = reopened(room.state, recap);
    requireRound(stage, roundId);
    const { notes } = edit(stage, visibilityOfRecap(stage, member), clock());
    return { ...recap, notes: [...notes.values()] };
  });
  await room.update((state) => ({ ...state, recapEdits: state.recapEdits + 1 }));
}
