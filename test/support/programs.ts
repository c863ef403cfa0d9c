import { mkdtempSync, rmSync } from 'node:fs';
import { createSocket } from 'node:dgram';
import { createServer } from 'node:net';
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
export const SCRIPT = findProgram(PROGRAMS.script);

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'wordrace-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

const FIRST_PORT = 20_000;
const PORTS = 12_000;
// Claims are not on the port's own number, where Caddy listens for HTTP/3.
const CLAIM_OFFSET = 12_000;
let portsTried = Math.floor(Math.random() * PORTS);

/**
 * From below the range that the system hands out, so that no client takes it during a restart. No
 * other worker does either: this one holds a UDP port that stands for it, as long as it lives.
 */
export async function freePort(): Promise<number> {
  const port = FIRST_PORT + (portsTried++ % PORTS);
  const claim = createSocket('udp4').unref();
  const [claiming] = await Promise.allSettled([
    once(claim, 'listening'),
    claim.bind(port - CLAIM_OFFSET, '127.0.0.1'),
  ]);
  if (claiming.status === 'rejected') return freePort();
  const probe = createServer().listen(port, '127.0.0.1');
  const [attempt] = await Promise.allSettled([once(probe, 'listening')]);
  if (attempt.status === 'rejected') return freePort();
  await once(probe.close(), 'close');
  return port;
}
