import { pino } from 'pino';
import { onTestFinished } from 'vitest';
import { readSettings } from '../../server/config/settings.ts';
import { lmdbFile } from '../../server/store/data-folder.ts';
import { LmdbStore } from '../../server/store/lmdb/lmdb-store.ts';
import { visitStore } from '../../server/store/open-store.ts';
import type { Fields, Store } from '../../server/store/store.ts';
import { scratchFolder } from './programs.ts';

/** A data folder that LMDB has written, and that so stays with it whatever is installed. */
export async function lmdbFolder() {
  const folder = scratchFolder();
  await new LmdbStore(lmdbFile(folder)).close();
  return folder;
}

/** The store of these settings, as a command opens it. It closes with the test. */
export async function visit(env: Record<string, string>) {
  const logged: string[] = [];
  const log = pino({}, { write: (line) => void logged.push(line) });
  const store = await visitStore(readSettings(env), log);
  const closeStore = store.close.bind(store);
  let closing: Promise<void> | undefined;
  const close = () => (closing ??= closeStore());
  onTestFinished(close);
  return Object.assign(store, { logged, close });
}

export function write(store: Store, key: string, fields: Fields = {}, more = {}) {
  const set = Object.entries(fields);
  return store.commit(key, { version: '1:1:a', set, remove: [], ttlSeconds: 600, ...more });
}

export async function all<Page>(pages: AsyncIterable<Page>) {
  const read: Page[] = [];
  for await (const page of pages) read.push(page);
  return read;
}
