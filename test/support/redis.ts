import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { RedisClient } from '@redis/client';
import { onTestFinished, vi } from 'vitest';
import { afterFile } from './file-end.ts';
import { freePort, REDIS, scratchFolder } from './programs.ts';

// `createClient` would make a new class for each address, which costs more than starting a Redis.
const newClient = RedisClient.factory({});

/** A real Redis on a private port, with an append-only file. It ends with the test. */
export class TestRedis {
  private child?: ChildProcess;

  constructor(
    readonly port: number,
    readonly flags: string[] = [],
    readonly folder = scratchFolder(),
  ) {
    onTestFinished(() => this.afterTest());
  }

  get url() {
    return `redis://127.0.0.1:${this.port}`;
  }

  async start() {
    const address = ['--port', String(this.port), '--bind', '127.0.0.1'];
    const files = ['--dir', this.folder, '--appendonly', 'yes', '--save', ''];
    this.child = spawn(REDIS!, [...address, ...files, ...this.flags], { stdio: 'ignore' });
    await vi.waitFor(() => this.command('PING'), { timeout: 20_000, interval: 10 });
    return this;
  }

  async kill() {
    const { child } = this;
    this.child = undefined;
    if (child?.kill('SIGKILL')) await once(child, 'exit');
  }

  signal(signal: 'SIGSTOP' | 'SIGCONT') {
    this.child?.kill(signal);
  }

  async command<Reply>(...args: string[]) {
    const client = newClient({ url: this.url, socket: { reconnectStrategy: false } });
    await client.on('error', () => {}).connect();
    return client.sendCommand<Reply>(args).finally(() => client.destroy());
  }

  protected afterTest() {
    return this.kill();
  }
}

/** The commands whose effects end when the keys are deleted. */
const ON_DATA = /^(PING|PUBSUB|KEYS|SCAN|DBSIZE|TYPE|EXISTS|DEL|P?TTL|P?EXPIRE|[GS]ET|[HZ]\w+)$/;

/**
 * Lent whole to one test at a time, since channels would cross between databases. It is emptied
 * for the next, unless the test has killed, frozen or reconfigured it.
 */
class SharedRedis extends TestRedis {
  static readonly idle: SharedRedis[] = [];
  private isSpoilt = false;

  override kill() {
    this.isSpoilt = true;
    return super.kill();
  }

  override signal(signal: 'SIGSTOP' | 'SIGCONT') {
    this.isSpoilt = true;
    super.signal(signal);
  }

  override command<Reply>(...args: string[]) {
    this.isSpoilt ||= !ON_DATA.test(args[0]!);
    return super.command<Reply>(...args);
  }

  lendAgain() {
    onTestFinished(() => this.afterTest());
    return this;
  }

  protected override async afterTest() {
    if (this.isSpoilt) return this.discard();
    await super.command('CLIENT', 'KILL', 'USER', 'default');
    await super.command('FLUSHALL');
    SharedRedis.idle.push(this);
  }

  async discard() {
    await this.kill();
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** An empty Redis that is the test's own until it ends. */
export async function startRedis(flags: string[] = []): Promise<TestRedis> {
  if (flags.length > 0) return new TestRedis(await freePort(), flags).start();
  const idle = SharedRedis.idle.pop();
  if (idle) return idle.lendAgain();
  afterFile(stopSharedRedis);
  return new SharedRedis(await freePort(), [], mkdtempSync(join(tmpdir(), 'wordrace-'))).start();
}

async function stopSharedRedis() {
  await Promise.all(SharedRedis.idle.splice(0).map((redis) => redis.discard()));
}
