import { statSync } from 'node:fs';
import { dirname } from 'node:path';
import { setImmediate as yieldToOthers } from 'node:timers/promises';
import type { RootDatabase } from 'lmdb';
import { DiskFull, freeBytesAt, isDiskFull } from '../disk.ts';
import { archiveKey, fieldsWritten, PAGE_SIZE } from '../store.ts';
import type { Change, DueTimes, Fields, Listener, Snapshot, Store, Usage } from '../store.ts';
import { bytesIn, openFile } from './file.ts';
import { Hashes } from './hashes.ts';
import { Relay } from './relay.ts';
import { Schedule } from './schedule.ts';

const SWEEP_MS = 60_000;
const SWEPT_AT_A_TIME = 50;

/** The store of a machine without Redis: one file, which several processes may have open. */
export class LmdbStore implements Store {
  readonly description: string;
  readonly relay = new Relay();
  private readonly root: RootDatabase;
  private readonly hashes: Hashes;
  private readonly jobs: Schedule;
  private readonly sweeper: NodeJS.Timeout;
  private wasFull = false;
  private isClosed = false;

  constructor(
    private readonly path: string,
    private readonly unlock?: () => void,
    /** Called once each time that the disk fills up. */
    private readonly onFull?: (error: DiskFull) => void,
  ) {
    this.description = `embedded LMDB, saving to ${path}`;
    this.root = openFile(path);
    this.hashes = new Hashes(this.root);
    this.jobs = new Schedule(this.root, 'jobs');
    this.sweeper = setInterval(() => void this.sweep().catch(() => undefined), SWEEP_MS).unref();
  }

  read(key: string): Promise<Fields> {
    return this.lookInTurn(() => this.hashes.read(key));
  }

  fieldNames(key: string): Promise<string[]> {
    return this.lookInTurn(() => this.hashes.names(key));
  }

  readFields(key: string, names: string[]): Promise<(string | null)[]> {
    return this.lookInTurn(() => names.map((name) => this.hashes.field(key, name) ?? null));
  }

  async commit(key: string, change: Change): Promise<boolean> {
    const isApplied = await this.write(() => this.apply(key, change));
    if (isApplied) this.relay.send(key, { change });
    return isApplied;
  }

  amend(key: string, expected: Fields, fields: Fields): Promise<boolean> {
    return this.write(() => {
      const differs = (name: string): boolean => this.hashes.field(key, name) !== expected[name];
      const expiresAt = this.hashes.expiryOf(key);
      if (!expiresAt || Object.keys(fields).some(differs)) return false;
      this.hashes.write(key, fields, expiresAt);
      return true;
    });
  }

  delete(key: string): Promise<boolean> {
    return this.write(() => {
      const existed = this.hashes.expiryOf(key) !== undefined;
      this.hashes.delete(key);
      return existed;
    });
  }

  async leaseJobs(now: number, until: number, count: number): Promise<string[]> {
    if (this.look(() => this.jobs.dueBy(now, 1)).length === 0) return [];
    return this.write(() => {
      const jobs = this.jobs.dueBy(now, count);
      for (const job of jobs) this.jobs.set(job, until);
      return jobs;
    });
  }

  settleJob(job: string, leasedUntil: number, againAt?: number): Promise<void> {
    return this.write(() => {
      if (this.jobs.timeOf(job) !== leasedUntil) return;
      this.jobs.remove(job);
      if (againAt !== undefined) this.jobs.set(job, againAt);
    });
  }

  addJobs(due: DueTimes): Promise<void> {
    return this.write(() => this.setJobs(due));
  }

  async *allJobs(): AsyncGenerator<DueTimes> {
    for await (const page of this.pagesOf(this.jobs, '')) yield Object.fromEntries(page);
  }

  clearJobs(): Promise<void> {
    return this.write(() => this.jobs.tables.forEach((table) => table.clearSync()));
  }

  async *keys(prefix: string): AsyncGenerator<string[]> {
    for await (const page of this.pagesOf(this.hashes.expiries, prefix)) {
      yield page.filter(([, expiresAt]) => expiresAt > Date.now()).map(([key]) => key);
    }
  }

  snapshot(key: string): Promise<Snapshot | undefined> {
    return this.lookInTurn(() => {
      const [fields, archive] = [this.hashes.read(key), this.hashes.read(archiveKey(key))];
      const expiresAt = this.hashes.expiryOf(key);
      if (!expiresAt) return undefined;
      return { fields, archive, expiresAt };
    });
  }

  /** The file never shrinks, but the pages that are freed in it are used again. */
  async usage(): Promise<Usage> {
    const tables = [...this.hashes.tables, ...this.jobs.tables];
    const bytes = this.look(() => tables.reduce((sum, table) => sum + bytesIn(table), 0));
    return { bytes, limit: statSync(this.path).size + freeBytesAt(this.path) };
  }

  async probe(): Promise<void> {
    this.requireSpace();
  }

  async listen(key: string, listener: Listener): Promise<void> {
    this.relay.channels.on(key, listener);
  }

  unlisten(key: string, listener: Listener): void {
    this.relay.channels.off(key, listener);
  }

  async publish(key: string, note: unknown): Promise<void> {
    this.relay.send(key, { note });
  }

  async close(): Promise<void> {
    this.isClosed = true;
    clearInterval(this.sweeper);
    await this.root.close();
    await this.relay.close();
    this.unlock?.();
  }

  /** Frees what has expired, a little at a time so that commits get their turn. */
  async sweep(): Promise<void> {
    // A reader that was killed would keep every page that it could see from being used again.
    this.root.readerCheck();
    const expired = (): string[] => this.hashes.expiries.dueBy(Date.now(), SWEPT_AT_A_TIME);
    while (this.look(expired).length > 0) {
      await this.write(() => expired().forEach((key) => this.hashes.delete(key)));
    }
  }

  private apply(key: string, change: Change): boolean {
    const version = this.hashes.field(key, 'version') ?? '';
    if (version !== (change.expected ?? version)) return false;
    const expiresAt = this.expiryAfter(key, change);
    this.hashes.write(key, fieldsWritten(change), expiresAt);
    this.hashes.removeFields(key, change.remove);
    const archive = archiveKey(key);
    const hasArchive = change.archive ?? this.hashes.expiryOf(archive);
    if (hasArchive) this.hashes.write(archive, change.archive ?? {}, expiresAt);
    this.setJobs(change.due ?? {});
    return true;
  }

  private expiryAfter(key: string, { background, ttlSeconds }: Change): number {
    const existing = this.hashes.expiryOf(key);
    if (background && existing) return existing;
    return Date.now() + Math.round(ttlSeconds * 1000);
  }

  private setJobs(due: DueTimes): void {
    for (const [job, at] of Object.entries(due)) this.jobs.set(job, at);
  }

  private async *pagesOf(schedule: Schedule, prefix: string): AsyncGenerator<[string, number][]> {
    let last: string | undefined = prefix;
    while (last !== undefined) {
      const after: string = last;
      const rows = this.look(() => schedule.after(after, PAGE_SIZE));
      const page = rows.filter(([name]) => name.startsWith(prefix));
      if (page.length > 0) yield page;
      last = page[PAGE_SIZE - 1]?.[0];
      await yieldToOthers();
    }
  }

  /** Reads one moment's state, with all that any process has committed by then. */
  private look<Result>(read: () => Result): Result {
    // A read while LMDB waits for its last write would end the process, from one of LMDB's timers.
    if (this.isClosed) throw new Error('The store is closed');
    this.root.resetReadTxn();
    return read();
  }

  /** LMDB answers at once, so a loop of reads would otherwise keep every other room waiting. */
  private async lookInTurn<Result>(read: () => Result): Promise<Result> {
    await yieldToOthers();
    return this.look(read);
  }

  /** LMDB itself would print a stack trace for each commit that fails. */
  private requireSpace(): void {
    const isNews = !this.wasFull;
    this.wasFull = isDiskFull(this.path);
    if (!this.wasFull) return;
    const error = new DiskFull(dirname(this.path));
    if (isNews) this.onFull?.(error);
    throw error;
  }

  /** All or nothing. Writes that wait together share one sync of the disk. */
  private async write<Result>(work: () => Result): Promise<Result> {
    this.requireSpace();
    try {
      return await this.root.childTransaction(work);
    } catch (error) {
      // LMDB gives the cause of a failed commit as a second rejected promise.
      await (error as { commitError?: Promise<never> }).commitError;
      throw error;
    }
  }
}
