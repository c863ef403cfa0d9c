import { join } from 'node:path';
import { createClient } from 'redis';
import { sum } from '../figures.ts';
import type { Plan } from '../plan.ts';

const CPU_FIELDS = ['sys', 'user', 'sys_children', 'user_children'];
const NO_REDIS = 'The benchmark needs redis-server or valkey-server on PATH';

export interface RedisVitals {
  version: string;
  cpuMs: number;
  rss: number;
  subscriptions: number;
}

async function ask(dataDir: string, ...command: string[]): Promise<string> {
  const path = join(dataDir, 'redis.sock');
  const client = createClient({ socket: { path, tls: false, reconnectStrategy: false } });
  await client.connect().catch((cause: unknown) => Promise.reject(new Error(NO_REDIS, { cause })));
  return client.sendCommand<string>(command).finally(() => client.destroy());
}

export async function setSyncPolicy(dataDir: string, policy: Plan['appendfsync']): Promise<void> {
  await ask(dataDir, 'CONFIG', 'SET', 'appendfsync', policy);
}

/** Looks into the Redis that Wordrace runs for itself in its data folder. */
export async function inspectRedis(dataDir: string): Promise<RedisVitals> {
  const info = await ask(dataDir, 'INFO');
  const text = (name: string): string => new RegExp(`^${name}:(.*)`, 'm').exec(info)?.[1] ?? '';
  const field = (name: string): number => Number(text(name));
  if (field('aof_enabled') !== 1) throw new Error('Redis is not keeping its append-only file');
  return {
    version: text('redis_version'),
    cpuMs: 1000 * sum(CPU_FIELDS.map((name) => field(`used_cpu_${name}`))),
    rss: field('used_memory_rss'),
    subscriptions: field('pubsub_channels') + field('pubsubshard_channels'),
  };
}
