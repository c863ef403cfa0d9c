import { EventEmitter } from 'node:events';
import { chunksOf } from '../../base/waiting.ts';
import { archiveKey, fieldsWritten, PAGE_SIZE } from '../store.ts';
import type { Change, DueTimes, Fields, Listener, Snapshot, Store, Usage } from '../store.ts';

const SWEEP_MS = 600_000;

interface Hash {
  fields: Map<string, string>;
  expiresAt: number;
}

/** The store of the terminal game, which saves nothing. */
export class MemoryStore implements Store {
  readonly description = 'in memory: games will not outlive this process';
  private readonly hashes = new Map<string, Hash>();
  private readonly jobs = new Map<string, number>();
  private readonly channels = new EventEmitter();
  private readonly sweeper = setInterval(() => this.sweep(), SWEEP_MS).unref();

  async read(key: string): Promise<Fields> {
    return Object.fromEntries(this.find(key)?.fields ?? []);
  }

  async fieldNames(key: string): Promise<string[]> {
    return [...(this.find(key)?.fields.keys() ?? [])];
  }

  async readFields(key: string, names: string[]): Promise<(string | null)[]> {
    return names.map((name) => this.find(key)?.fields.get(name) ?? null);
  }

  async commit(key: string, change: Change): Promise<boolean> {
    const version = this.find(key)?.fields.get('version') ?? '';
    if (version !== (change.expected ?? version)) return false;
    const expiresAt = this.expiryAfter(key, change);
    const { fields } = this.write(key, fieldsWritten(change), expiresAt);
    for (const name of change.remove) fields.delete(name);
    const archive = archiveKey(key);
    if (change.archive ?? this.find(archive)) this.write(archive, change.archive ?? {}, expiresAt);
    for (const [job, at] of Object.entries(change.due ?? {})) this.jobs.set(job, at);
    this.channels.emit(key, { change });
    return true;
  }

  async amend(key: string, expected: Fields, fields: Fields): Promise<boolean> {
    const stored = this.find(key)?.fields;
    if (Object.keys(fields).some((name) => stored?.get(name) !== expected[name])) return false;
    for (const [name, value] of Object.entries(fields)) stored?.set(name, value);
    return true;
  }

  async delete(key: string): Promise<boolean> {
    return this.find(key) !== undefined && this.hashes.delete(key);
  }

  async leaseJobs(now: number, until: number, count: number): Promise<string[]> {
    const due = [...this.jobs].filter(([, at]) => at <= now).sort(([, a], [, b]) => a - b);
    const jobs = due.slice(0, count).map(([job]) => job);
    for (const job of jobs) this.jobs.set(job, until);
    return jobs;
  }

  async settleJob(job: string, leasedUntil: number, againAt?: number): Promise<void> {
    if (this.jobs.get(job) !== leasedUntil) return;
    this.jobs.delete(job);
    if (againAt !== undefined) this.jobs.set(job, againAt);
  }

  async addJobs(due: DueTimes): Promise<void> {
    for (const [job, at] of Object.entries(due)) this.jobs.set(job, at);
  }

  async *allJobs(): AsyncGenerator<DueTimes> {
    for (const page of chunksOf([...this.jobs], PAGE_SIZE)) yield Object.fromEntries(page);
  }

  async clearJobs(): Promise<void> {
    this.jobs.clear();
  }

  async *keys(prefix: string): AsyncGenerator<string[]> {
    const keys = [...this.hashes.keys()].filter((key) => key.startsWith(prefix) && this.find(key));
    yield* chunksOf(keys, PAGE_SIZE);
  }

  async snapshot(key: string): Promise<Snapshot | undefined> {
    const hash = this.find(key);
    if (!hash) return undefined;
    const [fields, archive] = await Promise.all([this.read(key), this.read(archiveKey(key))]);
    return { fields, archive, expiresAt: hash.expiresAt };
  }

  async usage(): Promise<Usage> {
    const texts = [...this.hashes.values()].flatMap(({ fields }) => [...fields].flat());
    return { bytes: texts.reduce((sum, text) => sum + text.length, 0) };
  }

  async probe(): Promise<void> {}

  async listen(key: string, listener: Listener): Promise<void> {
    this.channels.on(key, listener);
  }

  unlisten(key: string, listener: Listener): void {
    this.channels.off(key, listener);
  }

  async publish(key: string, note: unknown): Promise<void> {
    this.channels.emit(key, { note });
  }

  async close(): Promise<void> {
    clearInterval(this.sweeper);
  }

  private expiryAfter(key: string, { background, ttlSeconds }: Change): number {
    const existing = this.find(key);
    if (background && existing) return existing.expiresAt;
    return Date.now() + ttlSeconds * 1000;
  }

  private write(key: string, fields: Fields, expiresAt: number): Hash {
    const hash = this.find(key) ?? { fields: new Map<string, string>(), expiresAt: 0 };
    for (const [name, value] of Object.entries(fields)) hash.fields.set(name, value);
    hash.expiresAt = expiresAt;
    this.hashes.set(key, hash);
    return hash;
  }

  private find(key: string): Hash | undefined {
    if ((this.hashes.get(key)?.expiresAt ?? Infinity) <= Date.now()) this.hashes.delete(key);
    return this.hashes.get(key);
  }

  private sweep(): void {
    for (const key of this.hashes.keys()) this.find(key);
  }
}
