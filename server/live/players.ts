import { inBatches } from '../base/waiting.ts';
import { lapseOf } from '../games/game.ts';
import {
  afterLeaving,
  claimAttempt,
  noteProgress,
  PLAYER,
  type PlayerRecord,
  withoutLapsedAttempt,
} from '../records/players.ts';
import { deleteShares } from '../records/shares.ts';
import { attemptIn, puzzleKey } from '../rooms/days/attempts.ts';
import { withResult } from '../rooms/days/days.ts';
import { hasLapsed, withoutLapsed } from '../rooms/days/lapse.ts';
import { erasePlayer } from '../rooms/seats/moderation.ts';
import type { Attempt, Room } from '../rooms/room.ts';
import type { Services } from '../services.ts';
import { Document, type Edit, type Storage } from '../store/document.ts';
import { archiveKey } from '../store/store.ts';
import type { OpenRooms } from './open-rooms.ts';

// Work that spans a player's record and their rooms. No step of it needs a transaction.

const ROOMS_AT_A_TIME = 8;

export type PlayerDocument = Document<PlayerRecord>;

/** A connection's copy of the record is used if there is one, which saves reading it again. */
export function playerDocument(services: Services, playerId: string): PlayerDocument {
  return services.connectedRecords.get(playerId) ?? new Document(services, PLAYER, playerId);
}

/** Reads a record, and brings the wanted attempts up to date from their home rooms. */
export async function refreshAttempts(
  rooms: OpenRooms,
  record: PlayerDocument,
  isWanted: (attempt: Attempt) => boolean,
): Promise<PlayerRecord> {
  await record.refresh();
  return copyAttempts(rooms, record, isWanted);
}

/** The same, for a record that has just been read. */
export async function copyAttempts(
  rooms: OpenRooms,
  record: PlayerDocument,
  isWanted: (attempt: Attempt) => boolean,
): Promise<PlayerRecord> {
  for (const attempt of record.saved.state.attempts.values()) {
    if (attempt.home === undefined || attempt.game.status !== 'playing' || !isWanted(attempt))
      continue;
    await copyFromHome(rooms, record, attempt, attempt.home);
  }
  return record.saved.state;
}

/** A lapse is committed at home first, so that no guess can be taken there afterwards. */
function readHome(rooms: OpenRooms, code: string, isLapsed: boolean): Promise<Room | undefined> {
  if (isLapsed) return rooms.edit(code, withoutLapsed);
  return rooms.glance(code);
}

async function copyFromHome(
  rooms: OpenRooms,
  record: PlayerDocument,
  attempt: Attempt,
  code: string,
): Promise<PlayerRecord> {
  const isLapsed = hasLapsed(attempt.game, rooms.now());
  const home = await readHome(rooms, code, isLapsed);
  const atHome = home && attemptIn(home, record.id, attempt);
  return record.update((current, now) => {
    if (current.attempts.get(puzzleKey(attempt))?.home !== code) return current;
    if (isLapsed && !atHome) return withoutLapsedAttempt(current, puzzleKey(attempt), now);
    return noteProgress(current, puzzleKey(attempt), home && (atHome ?? attempt));
  });
}

/** The record with a game's result in it. If the copy in memory is current, that takes one commit. */
async function recordWithResult(
  rooms: OpenRooms,
  record: PlayerDocument,
  key: string,
): Promise<PlayerRecord> {
  const known = record.saved.state.attempts.get(key);
  const copied = known?.home && (await copyFromHome(rooms, record, known, known.home));
  if (copied && key in copied.results) return copied;
  return refreshAttempts(rooms, record, (each) => puzzleKey(each) === key);
}

/** The player's one attempt at a puzzle: the one that they have, or else `offered`. */
export async function fixAttempt(
  rooms: OpenRooms,
  record: PlayerDocument,
  offered: Attempt,
  claim: (record: PlayerRecord, attempt: Attempt, now: number) => PlayerRecord = claimAttempt,
): Promise<Attempt> {
  const key = puzzleKey(offered);
  await refreshAttempts(rooms, record, (attempt) => puzzleKey(attempt) === key);
  const { attempts } = await record.update((current, now) => claim(current, offered, now));
  return attempts.get(key) ?? offered;
}

/** Copies a game to its player's record and other rooms, unless they have yet to touch it. */
export async function deliverResult(
  rooms: OpenRooms,
  record: PlayerDocument,
  key: string,
): Promise<void> {
  const player = await recordWithResult(rooms, record, key);
  const attempt = player.attempts.get(key);
  if (!attempt || lapseOf(attempt.game) !== undefined) return;
  const others = player.rooms.filter((code) => code !== attempt.home);
  const deliver: Edit<Room> = (room, now) => withResult(room, record.id, attempt, now);
  await inBatches(others, ROOMS_AT_A_TIME, (code) => rooms.edit(code, deliver));
}

/** Erases a deleted player from every room that they have entered. */
export async function finishDeletion(
  { store }: Storage,
  rooms: OpenRooms,
  record: PlayerDocument,
): Promise<void> {
  const { leaving, deletions } = await record.refresh();
  if (!leaving) return;
  const codes = new Set([...leaving, ...(await store.fieldNames(archiveKey(record.key)))]);
  const erase: Edit<Room> = (room, now) => erasePlayer(room, record.id, now);
  await inBatches([...codes], ROOMS_AT_A_TIME, (code) => rooms.edit(code, erase));
  await Promise.all([store.delete(archiveKey(record.key)), deleteShares(store, record.id)]);
  await record.update((current) => afterLeaving(current, deletions));
}
