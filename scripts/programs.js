import { existsSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';

/** @typedef {{ commands: string[], platform?: string }} Findable */
/** @typedef {Findable & { debian: string, lighter?: string, service?: string, neededFor: string }} Program */

/** The programs outside npm that tests run. */
export const PROGRAMS = {
  redis: {
    commands: ['redis-server', 'valkey-server'],
    debian: 'redis-server',
    service: 'redis-server',
    neededFor: 'the tests against Redis',
  },
  chromium: {
    commands: [
      process.env.CHROMIUM ?? 'chromium-headless-shell',
      'chromium',
      'google-chrome',
      'chromium-browser',
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    ],
    debian: 'chromium',
    // The same engine without its windows, which runs the tests on far less processor time.
    lighter: 'chromium-headless-shell',
    neededFor: 'the browser tests',
  },
  caddy: {
    commands: ['caddy'],
    debian: 'caddy',
    service: 'caddy',
    neededFor: 'the tests behind Caddy',
  },
  nginx: {
    commands: ['nginx', '/usr/sbin/nginx'],
    debian: 'nginx-light',
    service: 'nginx',
    neededFor: 'the tests behind nginx',
  },
  openssl: { commands: ['openssl'], debian: 'openssl', neededFor: 'the tests over HTTPS' },
  git: { commands: ['git'], debian: 'git', neededFor: 'the test of an install from Git' },
  script: {
    commands: ['script'],
    // It must be util-linux's: the one in macOS and the BSDs takes other flags.
    platform: 'linux',
    debian: 'bsdutils',
    neededFor: 'the tests on a terminal (Linux only)',
  },
};

/** @type {(program: Findable) => string | undefined} */
export function findProgram({ commands, platform = process.platform }) {
  if (platform !== process.platform) return undefined;
  const folders = (process.env.PATH ?? '').split(delimiter);
  return commands
    .flatMap((name) => folders.map((folder) => resolve(folder, name)))
    .find(existsSync);
}
