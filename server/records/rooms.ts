import { LRUCache } from 'lru-cache';
import { refuse } from '../../shared/errors.ts';
import { hashFor, randomCode } from '../base/secrets.ts';
import { closedDays } from '../rooms/days/days.ts';
import { type Basics, EMPTY_TABLES, newRoom, type Room, type RoomInfo } from '../rooms/room.ts';
import { withInfo } from '../rooms/room.ts';
import type { Storage } from '../store/document.ts';
import { DAY_SECONDS, keyOf } from '../store/format.ts';
import { changeTo, create, find, type Kind, load, put, rewrite } from '../store/kind.ts';
import { archiveKey, type Fields, type Store } from '../store/store.ts';
import { archiveFields } from './archive.ts';
import { listKey, type Lists } from './lists.ts';
import { pastWordFields } from './past-words.ts';
import { recapFields } from './recaps.ts';
import { rescueAttempts } from './rescue.ts';
import { roomJobs } from './room-jobs.ts';
import { ROOM_UPGRADES } from './upgrade.ts';

const CODE_LENGTH = 6;
/** Each kind of code has its own length. Only a room's first join code is its key. */
const ALIAS_LENGTHS = { join: 7, watch: 8 };
const RENEW_ALIAS_MS = 3_600_000;
/** With any resolution, each look would set a timer, and so wake the process once more. */
const RENEWALS = { max: 20_000, ttl: RENEW_ALIAS_MS, ttlResolution: 0 };

type Use = Pick<RoomInfo, 'playedIn' | 'lasting'>;
type Alias = Use & { readonly code: string };

function lifetimeOf({ playedIn }: Use): number {
  if (playedIn) return 90 * DAY_SECONDS;
  return DAY_SECONDS;
}

function toArchive(before: Room, after: Room): Fields | undefined {
  const [days, recaps] = [archiveFields(closedDays(before, after)), recapFields(before, after)];
  const words = pastWordFields(before, after);
  if (!days && !recaps && !words) return undefined;
  return { ...days, ...recaps, ...words };
}

export const ROOM: Kind<Room> = {
  name: 'room',
  blank: EMPTY_TABLES,
  ttlSeconds: (room) => lifetimeOf(room.info),
  isLasting: (room) => room.info.lasting === true,
  upgrades: ROOM_UPGRADES,
  archive: toArchive,
  jobs: (before, after, _code, now) => roomJobs(before, after, now),
};

/** Leads from a watch code, or from a later join code, to its room. */
function aliasKind(ttlSeconds = 0): Kind<Alias> {
  return { name: 'watch', blank: {}, ttlSeconds: () => ttlSeconds };
}

function aliasesOf({ watchCode, joinCode }: RoomInfo): string[] {
  return [watchCode, joinCode].filter((alias) => alias !== undefined);
}

/** The key behind any of a room's codes, without saying whether the room exists. */
export async function resolveCode(store: Store, code: string): Promise<string | undefined> {
  if (!/^\w+$/.test(code)) return undefined;
  if (code.length === CODE_LENGTH) return code;
  if (!Object.values(ALIAS_LENGTHS).includes(code.length)) return undefined;
  return (await find(store, aliasKind(), code))?.code;
}

export async function findByCode(store: Store, anyCode: string): Promise<Room | undefined> {
  const code = await resolveCode(store, anyCode);
  if (code === undefined) return undefined;
  return find(store, ROOM, code);
}

/** All that stays of a closed room, under each of its codes, so that its players are told why. */
const CLOSURE: Kind<{ closed: boolean }> = {
  name: 'closed',
  blank: {},
  ttlSeconds: () => 90 * DAY_SECONDS,
};

export async function wasClosed(store: Store, code: string): Promise<boolean> {
  return /^\w+$/.test(code) && (await find(store, CLOSURE, code)) !== undefined;
}

/** Deletes a room with all that it has stored, and has every process turn its members out. */
export async function closeRoom(store: Store, { info }: Room): Promise<void> {
  const sealed = await rewrite(store, ROOM, info.code, (room) => withInfo(room, { closing: true }));
  if (sealed) await rescueAttempts(store, sealed);
  const key = keyOf(ROOM.name, info.code);
  const aliases = aliasesOf(info).map((alias) => keyOf(aliasKind().name, alias));
  for (const code of [info.code, ...aliasesOf(info)])
    await put(store, CLOSURE, code, { closed: true });
  for (const each of [key, archiveKey(key), listKey(info.code), ...aliases])
    await store.delete(each);
  await store.publish(key, { closed: true });
}

/** Names a room in the log, where its codes would let a reader in. */
export function tagOf(code: string): string {
  return hashFor('room tag', code).toString('hex').slice(0, 6);
}

/** Makes rooms, and finds them by either code. */
export class RoomDirectory {
  private readonly renewed = new LRUCache<string, number>(RENEWALS);

  private readonly store: Store;

  constructor(
    private readonly storage: Storage,
    private readonly lists: Lists,
  ) {
    this.store = storage.store;
  }

  /** `prepare` completes the new room before it is first saved. */
  async create(basics: Basics, now: number, prepare: (room: Room) => Room): Promise<Room> {
    const codes = { code: randomCode(CODE_LENGTH), watchCode: randomCode(ALIAS_LENGTHS.watch) };
    const room = prepare(newRoom({ ...basics, ...codes }, now));
    const alias = { code: codes.code, playedIn: false };
    const codesWereFree =
      (await create(this.store, aliasKind(this.attachedLifetime(alias)), codes.watchCode, alias)) &&
      (await create(this.store, ROOM, codes.code, room));
    if (codesWereFree) return room;
    return this.create(basics, now, prepare);
  }

  /** A new code that leads to the room. It opens nothing until the room names it. */
  async newAlias(
    { code, playedIn, lasting }: RoomInfo,
    link: keyof typeof ALIAS_LENGTHS,
  ): Promise<string> {
    const [id, alias] = [randomCode(ALIAS_LENGTHS[link]), { code, playedIn, lasting }];
    const isFree = await create(this.store, aliasKind(this.attachedLifetime(alias)), id, alias);
    if (!isFree) refuse('unavailable');
    return id;
  }

  find(anyCode: string): Promise<Room | undefined> {
    return findByCode(this.store, anyCode);
  }

  /** For what belongs to a room under another key. That is renewed less often, so it is given longer. */
  attachedLifetime(room: Use): number {
    const spare = RENEW_ALIAS_MS / 1000;
    if (!room.lasting) return lifetimeOf(room) + spare;
    return Math.max(lifetimeOf(room), this.storage.historySeconds) + spare;
  }

  /** Keeps a room's watch code and list alive as long as the room. Cheap enough for every change. */
  renewAttached(info: RoomInfo): void {
    const [{ code, listSize }, lifetime] = [info, this.attachedLifetime(info)];
    if (this.renewed.get(code) === lifetime) return;
    this.renewed.set(code, lifetime);
    const renewals: Promise<unknown>[] = aliasesOf(info).map((alias) =>
      this.writeAlias(info, alias),
    );
    if (listSize) renewals.push(this.lists.renew(code, lifetime));
    Promise.all(renewals).catch(() => this.renewed.delete(code));
  }

  /** Never shortens an alias's life, which a process that is a commit behind would try to. */
  private async writeAlias(info: RoomInfo, id: string): Promise<void> {
    const saved = await load(this.store, aliasKind(), id);
    const has = (use: keyof Use): boolean => Boolean(info[use] || saved.state[use]);
    const alias = { code: info.code, playedIn: has('playedIn'), lasting: has('lasting') };
    const kind = aliasKind(this.attachedLifetime(alias));
    const change = changeTo(kind, saved, alias);
    if (await this.store.commit(keyOf(kind.name, id), change)) return;
    return this.writeAlias(info, id);
  }
}
