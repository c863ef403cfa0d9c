import { once } from 'node:events';
import { existsSync, mkdirSync, realpathSync, rmSync, statSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { hashFor } from '../secrets.ts';
import { StartupError } from '../startup-error.ts';

// A socket's whole path must be shorter than 104 bytes on macOS, and 108 on Linux.
const LONGEST_SOCKET_FOLDER = 88;
const APPEND_ONLY_FILES = ['appendonlydir', 'appendonly.aof'];

export interface DataFolder {
  path: string;
  redisSocket: string;
  unlock(): void;
}

export function holdsData(path: string): boolean {
  return APPEND_ONLY_FILES.some((name) => existsSync(join(path, name)));
}

export async function isListening(socketPath: string): Promise<boolean> {
  const socket = connect(socketPath);
  const [attempt] = await Promise.allSettled([once(socket, 'connect')]);
  socket.destroy();
  return attempt.status === 'fulfilled';
}

/** The lock is a listening socket, which is free again the moment its process dies. */
export async function lockDataFolder(wanted: string): Promise<DataFolder> {
  const path = makeFolder(wanted);
  const sockets = socketFolderFor(path);
  const lockPath = join(sockets, 'lock.sock');
  const inUse = new StartupError(`DATA_DIR ${path} is in use by another Wordrace server.`);
  if (await isListening(lockPath)) throw inUse;
  rmSync(lockPath, { force: true });
  const lock = createServer((socket) => socket.destroy()).listen(lockPath);
  await once(lock.unref(), 'listening').catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'EADDRINUSE') throw inUse;
    throw new StartupError(`DATA_DIR ${path} cannot be written to (${error.code}).`);
  });
  return { path, redisSocket: join(sockets, 'redis.sock'), unlock: () => void lock.close() };
}

function makeFolder(path: string): string {
  try {
    mkdirSync(path, { recursive: true, mode: 0o700 });
    return realpathSync(path);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new StartupError(`DATA_DIR ${path} cannot be made into a folder (${code}).`);
  }
}

function socketFolderFor(path: string): string {
  if (Buffer.byteLength(path) <= LONGEST_SOCKET_FOLDER) return path;
  const folder = makeFolder(`/tmp/wordrace-${hashFor('data', path).toString('hex', 0, 8)}`);
  if (statSync(folder).uid === process.getuid?.()) return folder;
  throw new StartupError(`DATA_DIR ${path} needs ${folder}, which belongs to another user.`);
}
