export type Fields = Record<string, string>;
/** Jobs by name, and when each falls due. */
export type DueTimes = Record<string, number>;

/** About how many keys or jobs a store lists at a time. */
export const PAGE_SIZE = 250;

/** One atomic write to a document, which is a hash of JSON values with a `version` field. */
export interface Change {
  /** The version that the document must have, or '' if it must not exist. Absent: any. */
  expected?: string;
  version: string;
  /** A list, since an object with ids for keys is slow to make. */
  set: [name: string, json: string][];
  remove: string[];
  ttlSeconds: number;
  /** Written to the document's archive: a second hash, which is never loaded with it. */
  archive?: Fields;
  /** Jobs that the change calls for, and when each falls due. No change is stored without them. */
  due?: DueTimes;
  /** Made by a process that does not have the document open. It leaves the expiry as it is. */
  background?: boolean;
}

/** What another process needs to follow a change. */
export type Announced = Pick<Change, 'expected' | 'version' | 'set' | 'remove'>;

/** What processes that have the same document open tell each other. */
export type Message = { change: Announced } | { note: unknown };
export type Listener = (message: Message) => void;

/** A document and its archive, as they were at one moment. */
export interface Snapshot {
  fields: Fields;
  archive: Fields;
  expiresAt: number;
}

export interface Usage {
  bytes: number;
  /** The size at which writes are refused, if the store knows of one. */
  limit?: number;
}

/** A way in which a host's own Redis is set up to lose games. */
export type Weakness = 'old' | 'evicts' | 'no log' | 'late sync';

/** Storage that knows nothing about games. A rejected promise means that the outcome is unknown. */
export interface Store {
  /** Says, for a host, where the data is. */
  readonly description: string;
  read(key: string): Promise<Fields>;
  fieldNames(key: string): Promise<string[]>;
  readFields(key: string, names: string[]): Promise<(string | null)[]>;
  /** False if the version is not the expected one. Other listeners are sent the change. */
  commit(key: string, change: Change): Promise<boolean>;
  /** Replaces fields, and leaves the key's expiry. False if one does not hold what is expected. */
  amend(key: string, expected: Fields, fields: Fields): Promise<boolean>;
  /** False if there was nothing to delete. */
  delete(key: string): Promise<boolean>;
  /** Up to `count` jobs that are due by `now`. Each is put off until `until`, which is its lease. */
  leaseJobs(now: number, until: number, count: number): Promise<string[]>;
  /** Strikes a job out, or sets it for `againAt`. Not if it has been set anew since its lease. */
  settleJob(job: string, leasedUntil: number, againAt?: number): Promise<void>;
  addJobs(due: DueTimes): Promise<void>;
  /** Every job, due or not, a page at a time. */
  allJobs(): AsyncIterable<DueTimes>;
  clearJobs(): Promise<void>;
  /** Pages of keys, archives included. Each that exists throughout comes at least once. */
  keys(prefix: string): AsyncIterable<string[]>;
  snapshot(key: string): Promise<Snapshot | undefined>;
  usage(): Promise<Usage>;
  /** Rejects if a write would be refused. It writes nothing itself. */
  probe(): Promise<void>;
  /** Only a store that a host has set up can have any. */
  weaknesses?(): Promise<Weakness[]>;
  /** Messages may be lost, repeated or come from this process itself. */
  listen(key: string, listener: Listener): Promise<void>;
  unlisten(key: string, listener: Listener): void;
  publish(key: string, note: unknown): Promise<void>;
  close(): Promise<void>;
}

export function fieldsWritten({ set, version }: Change): Fields {
  return { ...Object.fromEntries(set), version };
}

export function archiveKey(key: string): string {
  return `${key}:archive`;
}

export function fullnessOf({ bytes, limit = Infinity }: Usage): number {
  return bytes / limit;
}
