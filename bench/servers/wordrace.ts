import { readFileSync } from 'node:fs';
import { DAY_MS } from '../../shared/puzzle-dates.ts';
import type { Size, Witness } from '../load/room.ts';
import { HAS_MANY_ADDRESSES } from '../load/websocket.ts';
import { WordraceRoom } from '../load/wordrace-room.ts';
import type { Plan } from '../plan.ts';
import { withRedis } from './redis.ts';
import { makeScratchFolder } from './scratch.ts';
import { ServerProcess } from './server-process.ts';
import type { Server } from './server.ts';

const SETTINGS = {
  HOST: '127.0.0.1',
  PORT: '0',
  TIME_ZONE: 'UTC',
  DAILY_BACKUP: 'off',
  // From a single address, this many players would rightly be refused.
  ...(!HAS_MANY_ADDRESSES && { RATE_LIMITS: 'off' }),
};

/** Those in the program's first line, which are also those of `npm start` and the Dockerfile. */
function ownFlags(program: string): string[] {
  return readFileSync(program, 'utf8').split('\n')[0]?.match(/--\S+/g) ?? [];
}

function flagsFor({ program, nodeFlags = ownFlags(program), profile }: Plan): string[] {
  if (!profile) return nodeFlags;
  return [...nodeFlags, '--cpu-prof', '--cpu-prof-dir', profile];
}

function launch(plan: Plan, dataDir: string, settings: object): Promise<ServerProcess> {
  const args = [...flagsFor(plan), plan.program, 'serve'];
  const env = { ...SETTINGS, DATA_DIR: dataDir, ...settings };
  return new ServerProcess({ args, env, cwd: dataDir, cgroup: plan.cgroup }).ready();
}

/** The built server as `npm start` runs it: with a Redis of its own, which syncs each write. */
export class Wordrace implements Server<WordraceRoom> {
  private constructor(
    private child: ServerProcess,
    private readonly relaunch: () => Promise<ServerProcess>,
    private readonly dataDir: string,
  ) {}

  static async start(plan: Plan, settings: Record<string, string> = {}): Promise<Wordrace> {
    const dataDir = makeScratchFolder();
    const child = await launch(plan, dataDir, settings);
    const samePort = { ...settings, PORT: String(child.port) };
    return new Wordrace(child, () => launch(plan, dataDir, samePort), dataDir);
  }

  get port(): number {
    return this.child.port;
  }

  openRoom(size: Size, witness: Witness): Promise<WordraceRoom> {
    return WordraceRoom.open(this.port, size, witness);
  }

  async probe(): ReturnType<typeof withRedis> {
    return withRedis(await this.child.probe(), this.dataDir);
  }

  /** Needs PROBE_CLOCK. */
  nextDay(): Promise<unknown> {
    return this.child.probe({ skipMs: DAY_MS });
  }

  /** Redis restarts too, and reads its file back. */
  async restart(): Promise<void> {
    await this.child.stop();
    this.child = await this.relaunch();
  }

  stop(): Promise<void> {
    return this.child.stop();
  }
}
