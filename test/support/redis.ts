import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { createClient } from 'redis';
import { expect, onTestFinished } from 'vitest';
import { freePort, REDIS, scratchFolder } from './programs.ts';

/** A real Redis on a private port, with an append-only file. It ends with the test. */
export class TestRedis {
  private child?: ChildProcess;

  constructor(
    readonly port: number,
    readonly flags: string[] = [],
    readonly folder = scratchFolder(),
  ) {
    onTestFinished(() => this.kill());
  }

  get url() {
    return `redis://127.0.0.1:${this.port}`;
  }

  async start() {
    const address = ['--port', String(this.port), '--bind', '127.0.0.1'];
    const files = ['--dir', this.folder, '--appendonly', 'yes', '--save', ''];
    this.child = spawn(REDIS!, [...address, ...files, ...this.flags], { stdio: 'ignore' });
    await expect.poll(() => this.command('PING')).toBe('PONG');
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
    const client = createClient({ url: this.url, socket: { reconnectStrategy: false } });
    await client.on('error', () => {}).connect();
    return client.sendCommand<Reply>(args).finally(() => client.destroy());
  }
}

export async function startRedis(flags: string[] = []) {
  return new TestRedis(await freePort(), flags).start();
}
