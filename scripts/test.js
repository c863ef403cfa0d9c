// `npm test`: sets up what the tests need, and runs them. Arguments are passed on to Vitest.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { findProgram, PROGRAMS } from './programs.js';

const ROOT = join(import.meta.dirname, '..');

/** @type {(command: string, ...args: string[]) => number} */
function run(command, ...args) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync(command, args, { cwd: ROOT, stdio: 'inherit', env }).status ?? 1;
}

/** @type {() => import('./programs.js').Program[]} */
function missingPrograms() {
  return Object.values(PROGRAMS).filter((program) => !findProgram(program));
}

/** @type {() => void} */
function installMissing() {
  const packages = missingPrograms().map((program) => program.debian);
  const canInstall = process.getuid?.() === 0 && findProgram({ commands: ['apt-get'] });
  if (packages.length === 0 || !canInstall) return;
  run('apt-get', 'update', '-qq');
  run('apt-get', 'install', '-y', '-qq', '--no-install-recommends', ...packages);
}

/** @type {() => void} */
function reportMissing() {
  for (const { commands, debian, neededFor } of missingPrograms()) {
    console.error(`\n!!! SKIPPED: ${neededFor}, because ${commands[0]} is not installed.`);
    console.error(`!!! Install it with "sudo apt-get install ${debian}" or your system's like.`);
  }
}

if (run(process.execPath, 'scripts/setup.js', '--dev') !== 0) process.exit(1);
installMissing();
if (process.env.CI === 'true' && missingPrograms().length > 0) {
  reportMissing();
  console.error('\nWith CI=true nothing may be skipped.');
  process.exit(1);
}
const vitest = join('node_modules', 'vitest', 'vitest.mjs');
process.exitCode = run(process.execPath, vitest, 'run', ...process.argv.slice(2));
reportMissing();
