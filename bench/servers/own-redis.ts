import { pino } from 'pino';
import { createClient } from '@redis/client';
import { lockDataFolder } from '../../server/store/data-folder.ts';
import { EmbeddedRedis } from '../../server/store/redis/embedded.ts';
import { findRedis } from '../../server/store/redis/program.ts';

interface Hashes {
  hSet(key: string, field: string, value: string): Promise<unknown>;
}

/** Starts Redis as Wordrace does, with the same settings, and connects with the same library. */
export async function startRedis(dataDir: string): Promise<Hashes> {
  const folder = await lockDataFolder(dataDir);
  await new EmbeddedRedis(findRedis()?.path ?? '', folder, pino(), console.error).start();
  return createClient({ socket: { path: folder.redisSocket, tls: false } }).connect();
}
