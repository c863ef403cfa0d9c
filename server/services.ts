import { randomInt } from 'node:crypto';
import { Capacity } from './access/capacity.ts';
import { Clients } from './access/clients.ts';
import { Limits } from './access/limits.ts';
import { Analyst } from './analysis/analyst.ts';
import { systemTimer, type Timer } from './base/clock.ts';
import type { Settings } from './config/settings.ts';
import type { Random } from './games/draw.ts';
import { Push } from './outreach/push.ts';
import type { Fetch } from './outreach/send.ts';
import { Activity } from './records/activity.ts';
import { Archive } from './records/archive.ts';
import { Bell } from './records/bell.ts';
import { Heartbeat } from './records/heartbeat.ts';
import { Listings } from './records/listings.ts';
import { Lists } from './records/lists.ts';
import type { PlayerRecord } from './records/players.ts';
import { ServerProfile } from './records/profile.ts';
import { Puzzles } from './records/puzzles.ts';
import { RoomIndex } from './records/room-index.ts';
import { Recaps } from './records/recaps.ts';
import { RoomDirectory } from './records/rooms.ts';
import type { Document, Storage } from './store/document.ts';
import { Languages } from './words/languages.ts';
import type { WordPool } from './words/word-pool.ts';

/** Each keeps one kind of thing in the store. */
interface Records {
  readonly directory: RoomDirectory;
  readonly archive: Archive;
  readonly recaps: Recaps;
  readonly lists: Lists;
  readonly puzzles: Puzzles;
  readonly listings: Listings;
  readonly heartbeat: Heartbeat;
  readonly activity: Activity;
  readonly profile: ServerProfile;
  readonly roomIndex: RoomIndex;
}

/** The parts of a server process that its commands, pages and jobs share. */
export interface Services extends Storage, Records {
  readonly settings: Settings;
  readonly languages: Languages;
  readonly random: Random;
  readonly timer: Timer;
  readonly analyst: Analyst;
  readonly clients: Clients;
  readonly limits: Limits;
  readonly capacity: Capacity;
  readonly fetch: Fetch;
  readonly push: Push;
  /** The records of the players who are connected to this process. */
  readonly connectedRecords: Map<string, Document<PlayerRecord>>;
  readonly bell: Bell;
}

export interface Sources {
  readonly settings: Settings;
  readonly words: WordPool;
  /** How other servers are reached. */
  readonly fetch: Fetch;
  readonly timer?: Timer;
  readonly random?: Random;
}

export function createServices(storage: Storage, sources: Sources): Services {
  const { settings, words, fetch, timer = systemTimer, random = randomInt } = sources;
  const { LANGUAGES_DIR: folder, WORD_ORDER_SECRET: orderSecret } = settings;
  const languages = new Languages(words, { folder, orderSecret });
  return {
    ...storage,
    ...recordsIn(storage, languages),
    ...{ settings, languages, fetch, timer, random, analyst: new Analyst() },
    ...guardsOf(storage, settings),
    push: new Push(storage.store, fetch),
    ...{ connectedRecords: new Map(), bell: new Bell(storage.store) },
  };
}

function guardsOf(
  { store, log }: Storage,
  settings: Settings,
): Pick<Services, 'clients' | 'limits' | 'capacity'> {
  const limits = new Limits(settings.RATE_LIMITS);
  return { clients: new Clients(settings, log), limits, capacity: new Capacity(store, limits) };
}

function recordsIn(storage: Storage, languages: Languages): Records {
  const lists = new Lists(storage.store);
  return {
    lists,
    directory: new RoomDirectory(storage, lists),
    archive: new Archive(storage.store),
    recaps: new Recaps(storage.store),
    puzzles: new Puzzles(storage.store, languages),
    listings: new Listings(storage),
    heartbeat: new Heartbeat(storage.store),
    activity: new Activity(storage),
    profile: new ServerProfile(storage),
    roomIndex: new RoomIndex(storage.store),
  };
}
