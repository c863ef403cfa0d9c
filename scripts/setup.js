// Installs and builds whatever is missing or out of date; `--force` builds regardless.
// It is plain JavaScript because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const ROOT = join(import.meta.dirname, '..');
const SOURCES = ['cli', 'client', 'server', 'shared', 'scripts', 'vite.config.ts', 'package.json'];
const BUILD_STAMP = join(ROOT, 'dist', '.sources');

/** @type {(path: string) => string[]} */
function filesIn(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path).flatMap((name) => filesIn(join(path, name)));
}

/** @type {() => string} */
function hashOfSources() {
  const hash = createHash('sha256');
  const files = SOURCES.flatMap((source) => filesIn(join(ROOT, source))).sort();
  for (const file of files) hash.update(readFileSync(file));
  return hash.digest('hex');
}

/** @type {(path: string) => any} */
function readJson(path) {
  return JSON.parse(readFileSync(join(ROOT, path), 'utf8'));
}

/** @type {(groups: string[]) => boolean} */
function isInstalled(groups) {
  const { packages } = readJson('package-lock.json');
  const names = groups.flatMap((group) => Object.keys(packages[''][group]));
  return names
    .map((name) => `node_modules/${name}`)
    .every(
      (folder) =>
        existsSync(join(ROOT, folder)) &&
        readJson(`${folder}/package.json`).version === packages[folder].version,
    );
}

/** Output goes to standard error, where it cannot mix with that of `npm pack`.
 * @type {(command: string) => void} */
function run(command) {
  const { status } = spawnSync(command, { cwd: ROOT, shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

/** @type {(groups: string[]) => void} */
function install(groups) {
  if (isInstalled(groups)) return;
  console.error('Installing dependencies…');
  run('npm ci --include=dev --ignore-scripts --no-audit --no-fund --global=false --loglevel=error');
}

/** @type {() => boolean} */
function isBuilt() {
  return existsSync(BUILD_STAMP) && readFileSync(BUILD_STAMP, 'utf8') === hashOfSources();
}

/** @type {() => void} */
function build() {
  install(['dependencies', 'devDependencies']);
  console.error('Building…');
  run(`"${process.execPath}" --import tsx scripts/build.ts`);
  writeFileSync(BUILD_STAMP, hashOfSources());
}

if (process.argv.includes('--force') || !isBuilt()) build();
if (process.argv.includes('--dev')) install(['devDependencies']);
install(['dependencies']);
