import { join } from 'node:path';
import { createClient } from '@redis/client';
import { sum } from '../figures.ts';
import type { Vitals } from './probe.ts';

const CPU_FIELDS = ['sys', 'user', 'sys_children', 'user_children'];
const NO_REDIS = 'The benchmark needs redis-server or valkey-server on PATH';

async function infoOf(dataDir: string): Promise<string> {
  const path = join(dataDir, 'redis.sock');
  const client = createClient({ socket: { path, tls: false, reconnectStrategy: false } });
  await client.connect().catch((cause: unknown) => Promise.reject(new Error(NO_REDIS, { cause })));
  return client.sendCommand<string>(['INFO']).finally(() => client.destroy());
}

/** Adds the Redis that a server runs for itself in its data folder: its CPU time, and its memory now. */
export async function withRedis(
  own: Vitals,
  dataDir: string,
): Promise<Vitals & { redisBytes: number }> {
  const info = await infoOf(dataDir);
  const field = (name: string): number => Number(new RegExp(`^${name}:(.*)`, 'm').exec(info)?.[1]);
  const cpuMs = own.cpuMs + 1000 * sum(CPU_FIELDS.map((name) => field(`used_cpu_${name}`)));
  return { ...own, cpuMs, redisBytes: field('used_memory_rss') };
}
