import { randomInt } from 'node:crypto';
import { Analyst } from './analysis/analyst.ts';
import { Clients } from './clients.ts';
import type { Random } from './games/draw.ts';
import { Limits } from './limits.ts';
import type { Settings } from './settings.ts';
import { Archive } from './store/archive.ts';
import type { Storage } from './store/document.ts';
import { Heartbeat } from './store/heartbeat.ts';
import { Listings } from './store/listings.ts';
import { Puzzles } from './store/puzzles.ts';
import { RoomDirectory } from './store/room-directory.ts';
import type { WordPool } from './words/word-pool.ts';

/** Each keeps one kind of thing in the store. */
interface Keepers {
  readonly directory: RoomDirectory;
  readonly archive: Archive;
  readonly puzzles: Puzzles;
  readonly listings: Listings;
  readonly heartbeat: Heartbeat;
}

/** What one server process has one of, and the handlers at its edges work with. */
export interface Services extends Storage, Keepers {
  readonly settings: Settings;
  readonly words: WordPool;
  readonly random: Random;
  readonly analyst: Analyst;
  readonly clients: Clients;
  readonly limits: Limits;
}

export function createServices(storage: Storage, settings: Settings, words: WordPool): Services {
  return {
    ...storage,
    ...keepersOf(storage, words),
    settings,
    words,
    random: (bound) => randomInt(bound),
    analyst: new Analyst(words),
    clients: new Clients(settings, storage.log),
    limits: new Limits(settings.RATE_LIMITS),
  };
}

function keepersOf(storage: Storage, words: WordPool): Keepers {
  return {
    directory: new RoomDirectory(storage.store),
    archive: new Archive(storage.store),
    puzzles: new Puzzles(storage.store, words),
    listings: new Listings(storage),
    heartbeat: new Heartbeat(storage.store),
  };
}
