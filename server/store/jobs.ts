import type { EventEmitter } from 'node:events';
import { byId } from '../base/objects.ts';
import type { Change } from './store.ts';

/** How long a process has a job to itself. If it dies, another takes the job after this. */
export const LEASE_MS = 10_000;

/**
 * A reminder to look at something: the kind of work, and what it concerns. Whether there is
 * anything to do is read from the documents, so a job is safe to repeat.
 */
export interface Job {
  readonly kind: string;
  readonly subject: readonly string[];
  /** When it falls due. By default, at once. */
  readonly at?: number;
}

/** Tells a process of the jobs that its own commits have made due, and leased to it. */
export type OwnJobs = EventEmitter<{ leased: [name: string, leasedUntil: number] }>;

export function nameOfJob({ kind, subject }: Job): string {
  return [kind, ...subject].join(' ');
}

/** A second name for the same job, which only the commit of this version uses. */
export function provisionalName(name: string, version: string): string {
  return `${name}\t${version}`;
}

export function jobNamed(name: string): Job {
  const [kind = '', ...subject] = name.replace(/\t.*/, '').split(' ');
  return { kind, subject };
}

/** The writer holds the first lease, so no other process looks before the commit has landed. */
export function dueTimes(jobs: readonly Job[], now: number): Change['due'] {
  if (jobs.length === 0) return undefined;
  const times = byId<number>();
  for (const job of jobs) times[nameOfJob(job)] = Math.max(job.at ?? now, now + LEASE_MS);
  return times;
}
