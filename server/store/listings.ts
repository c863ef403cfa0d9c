import { LRUCache } from 'lru-cache';
import type { ListedRoom } from '../../shared/history-views.ts';
import { onlinePlayers } from '../rooms/presence.ts';
import type { Room } from '../rooms/room.ts';
import { withoutRows, withRow, type Table } from '../table.ts';
import { Document, type Storage } from './document.ts';
import { find, type Kind } from './kind.ts';
import { ROOM } from './room-directory.ts';

const RENEW_MS = 30_000;
const LISTING_MS = 2 * RENEW_MS;
const MOST_SHOWN = 20;

interface Board {
  /** When each room's listing lapses, by join code. */
  readonly rooms: Table<number>;
}

const BOARD: Kind<Board> = {
  name: 'listings',
  blank: { rooms: new Map() },
  ttlSeconds: () => LISTING_MS / 1000,
};

function isOnShow(room: Room): boolean {
  return room.info.listed && onlinePlayers(room).length > 0;
}

function listingOf(room: Room): ListedRoom {
  const { title, watchCode, hostId } = room.info;
  const hostName = room.seats.get(hostId)?.name ?? '';
  return { title, watchCode, hostName, online: onlinePlayers(room).length };
}

/** The public rooms that are live now. The board only says where to look; each room is asked. */
export class Listings {
  private readonly board: Document<Board>;
  private readonly renewed = new LRUCache<string, true>({ max: 1_000, ttl: RENEW_MS });
  private reading?: Promise<ListedRoom[]>;

  constructor(private readonly storage: Storage) {
    this.board = new Document(storage, BOARD, 'all');
  }

  /** Cheap enough to call at every change of a room. */
  renew(room: Room): void {
    const { code } = room.info;
    if (this.renewed.has(code) || !isOnShow(room)) return;
    this.renewed.set(code, true);
    const post = ({ rooms }: Board, now: number): Board => {
      const current = withoutRows(rooms, (lapsesAt) => lapsesAt < now);
      return { rooms: withRow(current, code, now + LISTING_MS) };
    };
    this.board.update(post).catch(() => this.renewed.delete(code));
  }

  /** Visitors who ask at the same time share one reading. */
  live(): Promise<ListedRoom[]> {
    this.reading ??= this.read().finally(() => (this.reading = undefined));
    return this.reading;
  }

  private async read(): Promise<ListedRoom[]> {
    const { rooms: board } = await this.board.refresh();
    const freshest = [...board].sort(([, a], [, b]) => b - a).slice(0, MOST_SHOWN);
    const rooms = await Promise.all(freshest.map(([code]) => find(this.storage.store, ROOM, code)));
    const live = rooms.filter((room) => room !== undefined).filter(isOnShow);
    return live.map(listingOf).sort((a, b) => b.online - a.online);
  }
}
