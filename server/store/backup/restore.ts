import type { FileHandle } from 'node:fs/promises';
import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { OWN_KEYS } from '../keys.ts';
import { archiveKey, type Store } from '../store.ts';
import { BadBackup, linesIn, parseHeader, parseLine, type Piece } from './file.ts';

const PIECES_AT_A_TIME = 32;
const CHUNK_BYTES = 65_536;
const GZIP_MARK = Buffer.of(0x1f, 0x8b);

export interface Contents {
  madeAt: number;
  /** Roughly the least that a store needs to hold it. */
  bytes: number;
}

/** Reads the whole file, and throws a `BadBackup` unless all of it can be restored. */
export async function checkBackup(file: FileHandle): Promise<Contents> {
  const lines = linesOf(file);
  const { madeAt } = parseHeader((await lines.next()).value ?? '');
  let [count, bytes, isWhole] = [0, 0, false];
  for await (const text of lines) {
    const line = parseLine(text);
    isWhole = 'end' in line && line.end === count;
    count++;
    bytes += Buffer.byteLength(text);
  }
  if (!isWhole) throw new BadBackup('is damaged');
  return { madeAt, bytes };
}

/** Replaces all that the store holds with a file that has been checked. */
export async function loadBackup(store: Store, file: FileHandle): Promise<void> {
  await clear(store);
  const lines = linesOf(file);
  await lines.next();
  const batch = new Map<string, Piece>();
  for await (const text of lines) {
    const line = parseLine(text);
    const mustWait = !('key' in line) || batch.has(line.key) || batch.size >= PIECES_AT_A_TIME;
    if (mustWait) await flush(store, batch);
    if ('jobs' in line) await store.addJobs(line.jobs);
    if ('key' in line) batch.set(line.key, line);
  }
}

async function clear(store: Store): Promise<void> {
  for await (const keys of store.keys(OWN_KEYS)) {
    await Promise.all(keys.map((key) => store.delete(key)));
  }
  await store.clearJobs();
}

async function flush(store: Store, batch: Map<string, Piece>): Promise<void> {
  await Promise.all([...batch.values()].map((piece) => write(store, piece)));
  batch.clear();
}

async function write(store: Store, piece: Piece): Promise<void> {
  const { key, part, version, expiresAt, set, archive } = piece;
  if (part === 0) await Promise.all([store.delete(key), store.delete(archiveKey(key))]);
  const ttlSeconds = (expiresAt - Date.now()) / 1000;
  const change = { version, set: Object.entries(set), remove: [], archive, ttlSeconds };
  if (ttlSeconds > 0) await store.commit(key, change);
}

async function* linesOf(file: FileHandle): AsyncGenerator<string, undefined> {
  try {
    yield* linesIn((await unzipped(file)).setEncoding('utf8'));
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    if (code.startsWith('Z_')) throw new BadBackup('is damaged, or is not a backup');
    throw error;
  }
}

/** Safari, for one, unzips what it downloads. */
async function unzipped(file: FileHandle): Promise<Readable> {
  const { buffer: start } = await file.read(Buffer.alloc(GZIP_MARK.length), { position: 0 });
  const bytes = Readable.from(chunksIn(file), { objectMode: false });
  if (!start.equals(GZIP_MARK)) return bytes;
  return pipeline(bytes, createGunzip(), () => undefined);
}

/** A file's own stream would close it, and it is read twice. */
async function* chunksIn(file: FileHandle): AsyncGenerator<Buffer> {
  for (let position = 0; ;) {
    const { buffer, bytesRead } = await file.read(Buffer.alloc(CHUNK_BYTES), { position });
    if (bytesRead === 0) return;
    position += bytesRead;
    yield buffer.subarray(0, bytesRead);
  }
}
