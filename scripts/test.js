// `npm test`: installs the programs that the tests need, and runs Vitest with the arguments given.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { findProgram, PROGRAMS } from './programs.js';

const ROOT = join(import.meta.dirname, '..');
// With systemd taken to be offline, installing a server does not start it.
const UNATTENDED = { DEBIAN_FRONTEND: 'noninteractive', SYSTEMD_OFFLINE: '1' };

/** @type {(command: string, args: string[], env?: object) => number} */
function run(command, args, env = {}) {
  const { status } = spawnSync(command, args, {
    cwd: ROOT,
    stdio: 'inherit',
    env: { ...process.env, ...env },
  });
  return status ?? 1;
}

/** @type {() => import('./programs.js').Program[]} */
function missingPrograms() {
  return Object.values(PROGRAMS).filter((program) => !findProgram(program));
}

/** @type {(name: string) => boolean} */
function installPackage(name) {
  return run('apt-get', ['install', '-yqq', '--no-install-recommends', name], UNATTENDED) === 0;
}

/** @type {(programs: import('./programs.js').Program[]) => void} */
function install(programs) {
  const canInstall = process.getuid?.() === 0 && findProgram({ commands: ['apt-get'] });
  if (programs.length === 0 || !canInstall) return;
  run('apt-get', ['update', '-qq'], UNATTENDED);
  // One at a time, so that a package which this release lacks does not hold up the others.
  for (const { debian, lighter, service } of programs) {
    const installed = (lighter && installPackage(lighter)) || installPackage(debian);
    // Tests start servers of their own, so the system's is kept from starting at boot.
    if (installed && service) run('systemctl', ['disable', '--quiet', service], UNATTENDED);
  }
}

/** @type {() => void} */
function reportMissing() {
  for (const { commands, debian, neededFor } of missingPrograms()) {
    console.error(`\n!!! SKIPPED: ${neededFor}, because ${commands[0]} is not installed.`);
    console.error(`!!! Install it with "sudo apt-get install ${debian}" or your system's like.`);
  }
}

install(missingPrograms());
if (process.env.CI === 'true' && missingPrograms().length > 0) {
  reportMissing();
  console.error('\nWith CI=true nothing may be skipped.');
  process.exit(1);
}
const vitest = join('node_modules', 'vitest', 'vitest.mjs');
process.exitCode = run(process.execPath, [vitest, 'run', ...process.argv.slice(2)]);
reportMissing();
