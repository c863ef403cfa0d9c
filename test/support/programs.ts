import { mkdtempSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { findProgram, PROGRAMS } from '../../scripts/programs.js';

// Where one of these is undefined its tests are skipped, and `npm test` says so.
export const REDIS = findProgram(PROGRAMS.redis);
export const CHROMIUM = findProgram(PROGRAMS.chromium);
export const CADDY = findProgram(PROGRAMS.caddy);
export const NGINX = findProgram(PROGRAMS.nginx);

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'wordrace-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

const PORTS_PER_WORKER = 500;
const firstPort = 20_000 + (process.pid % 24) * PORTS_PER_WORKER;
let portsTried = Math.floor(Math.random() * PORTS_PER_WORKER);

/** From below the range that the system hands out, so that no client takes it during a restart. */
export async function freePort(): Promise<number> {
  const probe = createServer().listen(firstPort + (portsTried++ % PORTS_PER_WORKER), '127.0.0.1');
  const [attempt] = await Promise.allSettled([once(probe, 'listening')]);
  if (attempt.status === 'rejected') return freePort();
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}
