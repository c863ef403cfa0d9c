import { chunksOf } from '../../base/waiting.ts';
import { freeBytesAt } from '../disk.ts';
import { DAY_SECONDS, keyOf } from '../format.ts';
import { provisionalName } from '../jobs.ts';
import {
  archiveKey,
  type Change,
  type DueTimes,
  type Fields,
  fullnessOf,
  type Listener,
  PAGE_SIZE,
  type Snapshot,
  type Store,
  type Usage,
  type Weakness,
} from '../store.ts';
import { argumentsOf, type Commit, COMMIT, keysOf, SHARDED_COMMIT } from './commit-script.ts';
import type { EmbeddedRedis } from './embedded.ts';
import { Groups } from './groups.ts';
import { PROBE, type RedisLink } from './link.ts';
import { bytesOnDisk, memoryUsage, weaknessesOf } from './reports.ts';
import {
  AMEND,
  JOBS_TTL_SECONDS,
  LEASE_JOBS,
  type Script,
  SETTLE_JOBS,
  SNAPSHOT,
} from './scripts.ts';
import { Subscriptions } from './subscriptions.ts';

const JOBS = keyOf('jobs', 'all');
/** Stands for the lifetime of a key whose expiry a host has taken away. */
const CENTURY_MS = 36_500 * DAY_SECONDS * 1000;
const A_PAGE = ['COUNT', String(PAGE_SIZE)];

type Page = [cursor: string, items: string[]];
type Settlement = { job: string; leasedUntil: number; againAt?: number };

export class RedisStore implements Store {
  private readonly subscriptions: Subscriptions;
  private readonly commits = new Groups((all: Commit[]) => this.runCommits(COMMIT, all, JOBS));
  private readonly settlements = new Groups(
    (all: Settlement[]) => this.run(SETTLE_JOBS, JOBS, all) as Promise<[]>,
  );

  constructor(
    private readonly link: RedisLink,
    readonly description: string,
    /** A Redis that exists for this store alone. */
    private readonly embedded?: EmbeddedRedis,
  ) {
    this.subscriptions = new Subscriptions(link);
  }

  read(key: string): Promise<Fields> {
    return this.link.send(key, ['HGETALL', key]);
  }

  fieldNames(key: string): Promise<string[]> {
    return this.link.send(key, ['HKEYS', key]);
  }

  readFields(key: string, names: string[]): Promise<(string | null)[]> {
    return this.link.send(key, ['HMGET', key, ...names]);
  }

  async commit(key: string, change: Change): Promise<boolean> {
    if (this.link.isCluster) return this.commitInCluster(key, change);
    return (await this.commits.add({ key, change })) === 1;
  }

  leaseJobs(now: number, leasedUntil: number, count: number): Promise<string[]> {
    return this.run(LEASE_JOBS, JOBS, { now, leasedUntil, count }) as Promise<string[]>;
  }

  async settleJob(job: string, leasedUntil: number, againAt?: number): Promise<void> {
    await this.settlements.add({ job, leasedUntil, againAt });
  }

  async addJobs(due: DueTimes): Promise<void> {
    const members = Object.entries(due).flatMap(([job, at]) => [String(at), job]);
    if (members.length === 0) return;
    await Promise.all([
      this.link.send(JOBS, ['ZADD', JOBS, ...members]),
      this.link.send(JOBS, ['EXPIRE', JOBS, JOBS_TTL_SECONDS]),
    ]);
  }

  async *allJobs(): AsyncGenerator<DueTimes> {
    const pages = pagesOf((cursor) => this.link.send(JOBS, ['ZSCAN', JOBS, cursor, ...A_PAGE]));
    for await (const page of pages) {
      yield Object.fromEntries(pairsIn(page).map(([job, at]) => [job, Number(at)]));
    }
  }

  async clearJobs(): Promise<void> {
    await this.delete(JOBS);
  }

  async *keys(prefix: string): AsyncGenerator<string[]> {
    const filter = ['MATCH', `${prefix.replace(/[\\*?[\]]/g, '\\$&')}*`, 'TYPE', 'hash'];
    for (const send of await this.link.primaries()) {
      yield* pagesOf((cursor) => send(['SCAN', cursor, ...filter, ...A_PAGE]));
    }
  }

  async snapshot(key: string): Promise<Snapshot | undefined> {
    const reply = (await this.run(SNAPSHOT, key, {})) as [number, string[], string[]];
    const [leftMs, fields, archive] = reply;
    if (fields.length === 0) return undefined;
    const hashes = {
      fields: Object.fromEntries(pairsIn(fields)),
      archive: Object.fromEntries(pairsIn(archive)),
    };
    if (leftMs < 0) return { ...hashes, expiresAt: Date.now() + CENTURY_MS };
    return { ...hashes, expiresAt: Date.now() + leftMs };
  }

  /** An embedded Redis can run out of disk before it runs out of memory. */
  async usage(): Promise<Usage> {
    const primaries = await this.link.primaries();
    const memory = await memoryUsage(primaries);
    if (!this.embedded) return memory;
    const bytes = await bytesOnDisk(primaries);
    const disk = { bytes, limit: bytes + freeBytesAt(this.embedded.path) };
    if (fullnessOf(disk) > fullnessOf(memory)) return disk;
    return memory;
  }

  /** The key does not exist, so nothing is set. A full or read-only Redis refuses all the same. */
  async probe(): Promise<void> {
    await this.link.send(PROBE, ['SET', PROBE, '', 'XX']);
  }

  async weaknesses(): Promise<Weakness[]> {
    const found = await Promise.all((await this.link.primaries()).map(weaknessesOf));
    return [...new Set(found.flat())];
  }

  async amend(key: string, expected: Fields, fields: Fields): Promise<boolean> {
    return (await this.run(AMEND, key, { expected, fields })) === 1;
  }

  async delete(key: string): Promise<boolean> {
    return (await this.link.send(key, ['DEL', key])) === 1;
  }

  listen(key: string, listener: Listener): Promise<void> {
    return this.subscriptions.add(key, listener);
  }

  unlisten(key: string, listener: Listener): void {
    this.subscriptions.remove(key, listener);
  }

  async publish(key: string, note: unknown): Promise<void> {
    await this.link.publish(key, JSON.stringify({ note }));
  }

  async close(): Promise<void> {
    this.link.close();
    await this.embedded?.stop();
  }

  /**
   * The jobs are on another node, so no script can write both. They go first, under names of their
   * own, which leaves the real ones as they are until the change is known to be stored.
   */
  private async commitInCluster(key: string, change: Change): Promise<boolean> {
    const { due = {}, version } = change;
    const jobs = Object.entries(due).map(
      ([job, at]) => [provisionalName(job, version), at] as const,
    );
    await this.addJobs(Object.fromEntries(jobs));
    const isApplied = (await this.runCommits(SHARDED_COMMIT, [{ key, change }]))[0] === 1;
    if (jobs.length === 0) return isApplied;
    if (isApplied) await this.addJobs(due);
    await this.link.send(JOBS, ['ZREM', JOBS, ...jobs.map(([name]) => name)]);
    return isApplied;
  }

  private runCommits(script: Script, commits: Commit[], jobsKey?: string): Promise<number[]> {
    const keys = keysOf(commits, jobsKey);
    return this.evaluate(script, keys, argumentsOf(commits)) as Promise<number[]>;
  }

  private run(script: Script, key: string, argument: object): Promise<unknown> {
    return this.evaluate(script, [key, archiveKey(key)], [JSON.stringify(argument)]);
  }

  /** A restarted Redis has forgotten its scripts, and is sent the source again. */
  private evaluate({ sha, source }: Script, keys: string[], values: string[]): Promise<unknown> {
    const key = keys[0] ?? '';
    const command = ['EVALSHA', sha, String(keys.length)].concat(keys, values);
    return this.link.send(key, command).catch((error: Error) => {
      if (!error.message.startsWith('NOSCRIPT')) throw error;
      return this.link.send(key, ['EVAL', source, ...command.slice(2)]);
    });
  }
}

/** Redis gives a hash or a sorted set as one list of names and values. */
function pairsIn(list: string[]): [string, string][] {
  return chunksOf(list, 2).map(([name = '', value = '']) => [name, value]);
}

async function* pagesOf(scan: (cursor: string) => Promise<Page>): AsyncGenerator<string[]> {
  let cursor = '0';
  do {
    const [next, items] = await scan(cursor);
    if (items.length > 0) yield items;
    cursor = next;
  } while (cursor !== '0');
}
