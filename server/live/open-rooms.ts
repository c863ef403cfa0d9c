import { LRUCache } from 'lru-cache';
import { Refusal, refuse } from '../../shared/errors.ts';
import { keepTrying } from '../base/waiting.ts';
import { ROOM } from '../records/rooms.ts';
import { withoutProcesses } from '../rooms/seats/presence.ts';
import type { Room } from '../rooms/room.ts';
import type { Services } from '../services.ts';
import { Document, type Edit } from '../store/document.ts';
import { OpenRoom } from './open-room.ts';
import type { Member } from './update-cache.ts';

const RETRY_MS = 1_000;
/** Edits that reach one unopened room together share a document, and so a commit. */
const UNOPENED_CACHE = { max: 20, ttl: 2_000, ttlAutopurge: true };

/** What work needs that has no connection behind it. A session is one too. */
export interface Context {
  readonly services: Services;
  readonly rooms: OpenRooms;
}

interface HeldRoom {
  room: OpenRoom;
  opening: Promise<void>;
  holders: number;
}

/** Opens a room when its first holder arrives in this process, and closes it after its last. */
export class OpenRooms {
  private readonly held = new Map<string, HeldRoom>();
  private readonly unopened = new LRUCache<string, Document<Room>>(UNOPENED_CACHE);
  private closed = false;

  constructor(private readonly services: Services) {}

  get size(): number {
    return this.held.size;
  }

  get spectators(): number {
    let count = 0;
    for (const { room } of this.held.values()) count += room.spectators;
    return count;
  }

  now(): number {
    return this.services.clock();
  }

  /** Reads a room without opening it. Players of a process that has died are shown as offline. */
  async glance(code: string): Promise<Room | undefined> {
    const open = this.held.get(code)?.room;
    if (open?.hasMembers) return open.state;
    const { directory, heartbeat, clock } = this.services;
    const room = await directory.find(code);
    return room && withoutProcesses(room, await heartbeat.deadAmong(room.presence.keys()), clock());
  }

  /** Changes a room that nobody need be in, without renewing its life. Nothing if it is gone. */
  async edit(code: string, edit: Edit<Room>): Promise<Room | undefined> {
    try {
      if (this.held.has(code)) return await this.use(code, (room) => room.update(edit));
      return await this.unopenedRoom(code).update(edit);
    } catch (error) {
      if (error instanceof Refusal && error.error.code === 'room_not_found') return undefined;
      throw error;
    }
  }

  /** Holds a room open for one piece of work. */
  async use<Result>(code: string, work: (room: OpenRoom) => Promise<Result>): Promise<Result> {
    const held = this.held.get(code) ?? this.open(code);
    held.holders++;
    try {
      await held.opening;
      return await work(held.room);
    } finally {
      this.release(code);
    }
  }

  /** A member holds their room open until they are dismissed. Call this from within `use`. */
  admit(room: OpenRoom, member: Member): void {
    const held = this.held.get(room.code);
    if (held) held.holders++;
    room.add(member);
  }

  /** An observer holds the room open too, until what is returned is called. Call this within `use`. */
  observe(room: OpenRoom, observer: (state: Room) => void): () => void {
    const held = this.held.get(room.code);
    if (held) held.holders++;
    room.observers.add(observer);
    return () => void (room.observers.delete(observer) && this.release(room.code));
  }

  async dismiss(room: OpenRoom, member: Member): Promise<void> {
    room.remove(member);
    await this.recordDeparture(room);
    this.release(room.code);
  }

  /** Records no departures: the players are about to come back to another process. */
  close(): void {
    this.closed = true;
    for (const { room } of this.held.values()) room.close();
    this.held.clear();
  }

  /** Waits out an outage of the store; giving up would leave the player online for ever. */
  private recordDeparture(room: OpenRoom): Promise<void> {
    const record = (): Promise<unknown> =>
      room.refresh().catch((error: unknown) => {
        if (!(error instanceof Refusal)) throw error;
      });
    return keepTrying(record, { everyMs: RETRY_MS, isWanted: () => !this.closed });
  }

  private unopenedRoom(code: string): Document<Room> {
    const hooks = {
      missing: (): never => refuse('room_not_found'),
      saved: (): void => this.services.roomIndex.touch(code),
    };
    const document =
      this.unopened.get(code) ??
      new Document(this.services, { ...ROOM, background: true }, code, hooks);
    this.unopened.set(code, document);
    return document;
  }

  private open(code: string): HeldRoom {
    this.services.heartbeat.noteRooms(this.held.size + 1);
    this.services.roomIndex.announce(code);
    const room = new OpenRoom(this.services, code);
    const held = { room, opening: room.open(), holders: 0 };
    this.held.set(code, held);
    return held;
  }

  private release(code: string): void {
    const held = this.held.get(code);
    if (!held || --held.holders > 0) return;
    this.held.delete(code);
    held.room.close();
    this.services.heartbeat.noteRooms(this.held.size);
  }
}
