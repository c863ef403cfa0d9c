import type { Runtime } from '../base/runtime.ts';
import { afterRest } from '../base/turns.ts';
import { applyEdits } from './fields.ts';
import { FORMAT, formatOf, keyOf, requireKnownFormat, revisionOf } from './format.ts';
import { dueTimes, LEASE_MS, nameOfJob, type OwnJobs } from './jobs.ts';
import { blankOf, changeTo, type Kind, load, type Saved } from './kind.ts';
import type { Announced, Change, Store } from './store.ts';

const MAX_ATTEMPTS = 50;
/** More would keep other rooms waiting while they are applied and answered. */
const MOST_IN_A_BATCH = 10;

export type Edit<State> = (state: State, now: number) => State;

export interface Storage extends Runtime {
  readonly store: Store;
  readonly ownJobs: OwnJobs;
  readonly historySeconds: number;
}

export interface Hooks<State> {
  /** Runs before and after each batch of edits. */
  settle?: Edit<State>;
  /** Runs once a new state is known to be stored, whichever process wrote it. */
  saved?(saved: Saved<State>, before: Saved<State>): void;
  /** Runs when the document turns out not to exist; it may refuse the edits by throwing. */
  missing?(): void;
}

interface Task<State> {
  edit: Edit<State>;
  resolve(state: State): void;
  reject(reason: unknown): void;
}

/**
 * A stored state with a queue of edits. Edits that arrive while a commit is in flight are applied
 * and committed together. The copy in memory is a cache: no edit is answered, even by a refusal,
 * until the store has confirmed the version that it was applied to.
 */
export class Document<State extends object> {
  readonly key: string;
  saved: Saved<State>;
  private stale = true;
  private busy = false;
  private tasks: Task<State>[] = [];
  private announced: Announced[] = [];

  constructor(
    private readonly storage: Storage,
    private readonly kind: Kind<State>,
    readonly id: string,
    private readonly hooks: Hooks<State> = {},
  ) {
    this.key = keyOf(kind.name, id);
    this.saved = blankOf(kind);
  }

  /** Resolves, once it is committed, to the state that this edit made. Edits must be pure. */
  update(edit: Edit<State>): Promise<State> {
    if (!this.busy) setImmediate(() => void this.work());
    this.busy = true;
    return new Promise((resolve, reject) => this.tasks.push({ edit, resolve, reject }));
  }

  refresh(): Promise<State> {
    return this.update((state) => state);
  }

  /** Takes in a commit that was announced. It may be this process's own, or leave a gap. */
  hear(change: Announced): void {
    this.announced.push(change);
    if (!this.busy) this.followAnnounced();
  }

  private followAnnounced(): void {
    for (const change of this.announced.splice(0)) this.follow(change);
  }

  private follow(change: Announced): void {
    const { state, version } = this.saved;
    if (revisionOf(change.version) <= revisionOf(version)) return;
    const isOurFormat = formatOf(version) === FORMAT && formatOf(change.version) === FORMAT;
    const fits = change.expected === version && isOurFormat;
    if (fits) return this.accept({ state: applyEdits(state, change), version: change.version });
    this.stale = true;
    this.refresh().catch(() => undefined);
  }

  private async work(): Promise<void> {
    while (this.tasks.length > 0) {
      const batch = this.tasks.splice(0, MOST_IN_A_BATCH);
      await this.commitBatch(batch).catch((error: unknown) => this.fail(batch, error));
      this.followAnnounced();
      if (batch.length === MOST_IN_A_BATCH) await new Promise<void>(afterRest);
    }
    this.busy = false;
  }

  private fail(batch: Task<State>[], error: unknown): void {
    // The commit may have been applied after all, so the cache can no longer be trusted.
    this.stale = true;
    for (const task of [...batch, ...this.tasks.splice(0)]) task.reject(error);
  }

  private async commitBatch(batch: Task<State>[]): Promise<void> {
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const reloaded = this.stale;
      if (reloaded) await this.reload();
      const { state, replies } = this.apply(batch);
      const isCertain = reloaded && state === this.saved.state;
      if (isCertain || (await this.commit(state))) return replies.forEach((reply) => reply());
      this.storage.telemetry.conflicted();
      this.stale = true;
    }
    throw new Error(`Gave up after ${MAX_ATTEMPTS} conflicting commits`);
  }

  private apply(batch: Task<State>[]): { state: State; replies: (() => void)[] } {
    const now = this.storage.clock();
    const settle = this.hooks.settle ?? ((state: State): State => state);
    let state = settle(this.saved.state, now);
    const replies = batch.map(({ edit, resolve, reject }) => {
      try {
        state = edit(state, now);
        return resolve.bind(null, state);
      } catch (refusal) {
        return reject.bind(null, refusal);
      }
    });
    if (state === this.saved.state) return { state, replies };
    return { state: settle(state, now), replies };
  }

  private async commit(state: State): Promise<boolean> {
    if (state === this.saved.state) return this.isCurrent();
    const [now, began] = [this.storage.clock(), performance.now()];
    const jobs = this.kind.jobs?.(this.saved.state, state, this.id, now) ?? [];
    const change = this.changeTo(state, dueTimes(jobs, now));
    if (!(await this.storage.store.commit(this.key, change))) return false;
    this.storage.telemetry.committed(performance.now() - began);
    this.accept({ state, version: change.version });
    for (const job of jobs.filter(({ at = now }) => at <= now)) {
      this.storage.ownJobs.emit('leased', nameOfJob(job), now + LEASE_MS);
    }
    return true;
  }

  private changeTo(state: State, due: Change['due']): Change {
    const change = changeTo(this.kind, this.saved, state, due);
    if (this.kind.isLasting?.(state))
      change.ttlSeconds = Math.max(change.ttlSeconds, this.storage.historySeconds);
    return change;
  }

  private async isCurrent(): Promise<boolean> {
    const [version] = await this.storage.store.readFields(this.key, ['version']);
    requireKnownFormat(version ?? '');
    return (version ?? '') === this.saved.version;
  }

  private async reload(): Promise<void> {
    const saved = await load(this.storage.store, this.kind, this.id, this.saved);
    if (saved.version === '') this.hooks.missing?.();
    this.stale = false;
    if (saved.version !== this.saved.version) this.accept(saved);
  }

  private accept(saved: Saved<State>): void {
    const before = this.saved;
    this.saved = saved;
    this.hooks.saved?.(saved, before);
  }
}
