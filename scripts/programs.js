import { existsSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';

/** @typedef {{ commands: string[], debian: string, neededFor: string }} Program */

/** The programs outside npm that tests run. */
export const PROGRAMS = {
  redis: {
    commands: ['redis-server', 'valkey-server'],
    debian: 'redis-server',
    neededFor: 'the tests against Redis',
  },
  chromium: {
    commands: [
      process.env.CHROMIUM ?? 'chromium',
      'google-chrome',
      'chromium-browser',
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    ],
    debian: 'chromium',
    neededFor: 'the browser tests',
  },
  caddy: { commands: ['caddy'], debian: 'caddy', neededFor: 'the tests behind Caddy' },
  nginx: {
    commands: ['nginx', '/usr/sbin/nginx'],
    debian: 'nginx-light',
    neededFor: 'the tests behind nginx',
  },
};

/** @type {(program: { commands: string[] }) => string | undefined} */
export function findProgram({ commands }) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return commands
    .flatMap((name) => folders.map((folder) => resolve(folder, name)))
    .find(existsSync);
}
