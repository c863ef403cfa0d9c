import { DAY_MS } from '../../shared/puzzle-dates.ts';
import type { Runtime } from '../base/runtime.ts';
import { keepTrying } from '../base/waiting.ts';
import { backupFolder, type Settings } from '../config/settings.ts';
import {
  BACKUP_ID,
  BACKUP_PROGRESS,
  backupProgress,
  type BackupProgress,
} from '../records/backups.ts';
import { addDailyBackup } from '../store/backup/folder.ts';
import { keyOf } from '../store/format.ts';
import { holdsGames } from '../store/keys.ts';
import { changeTo, load, put } from '../store/kind.ts';
import type { Store } from '../store/store.ts';

/** How long a process has the day's backup to itself, and so the wait after one that failed. */
const TURN_MS = 30 * 60_000;
const NO_GAMES_MS = 10 * 60_000;
type Context = Pick<Runtime, 'clock' | 'log'> & { store: Store; settings: Settings };

/** Has the `backup` job look at whether one is due, as soon as the store can be reached. */
export function scheduleBackups(store: Store, settings: Settings, now: number): Promise<void> {
  const isWanted = (): boolean => backupFolder(settings) !== undefined;
  return keepTrying(() => store.addJobs({ backup: now }), { everyMs: 5_000, isWanted });
}

/** The `backup` job. A backup can outlast a job's lease, so the job only claims and starts it. */
export async function backUpIfDue(context: Context): Promise<number | void> {
  const { store, settings, clock } = context;
  const [folder, now] = [backupFolder(settings), clock()];
  if (!folder) return;
  const saved = await load(store, BACKUP_PROGRESS, BACKUP_ID);
  const dueAt = nextDue(saved.state, now);
  if (dueAt > now) return dueAt;
  // Backups of nothing would push out those that could bring lost games back.
  if (!(await holdsGames(store))) return now + NO_GAMES_MS;
  const claim = changeTo(BACKUP_PROGRESS, saved, { ...saved.state, begunAt: now });
  if (await store.commit(keyOf(BACKUP_PROGRESS.name, BACKUP_ID), claim))
    void backUp(context, folder, now);
  return now + TURN_MS;
}

function nextDue({ begunAt, madeAt }: BackupProgress, now: number): number {
  // The clock has been put right since, and its old times mean nothing.
  if (begunAt > now + DAY_MS) return now;
  return Math.max(madeAt + DAY_MS, begunAt + TURN_MS);
}

async function backUp({ store, log }: Context, folder: string, now: number): Promise<void> {
  try {
    const path = await addDailyBackup(store, folder, now);
    await put(store, BACKUP_PROGRESS, BACKUP_ID, { begunAt: now, madeAt: now, failure: '' });
    log.info(`Backed up to ${path}`);
  } catch (error) {
    const failure = (error as Error).message;
    const noting = backupProgress(store).then((old) =>
      put(store, BACKUP_PROGRESS, BACKUP_ID, { ...old, failure }),
    );
    // The store itself may be what failed.
    await noting.catch(() => undefined);
    log.error(`The daily backup to ${folder} failed: ${failure}`);
  }
}
