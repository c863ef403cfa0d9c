// `npm run bench`: installs and builds what is missing, then runs the benchmark.
// It is plain JavaScript because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const HERE = import.meta.dirname;
const INSTALLED_LOCK = join(HERE, 'node_modules', '.installed-lock');

/** @type {(command: string) => void} */
function run(command) {
  const { status } = spawnSync(command, { cwd: HERE, shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

/** @type {() => void} */
function installPeers() {
  const lock = readFileSync(join(HERE, 'package-lock.json'), 'utf8');
  if (existsSync(INSTALLED_LOCK) && readFileSync(INSTALLED_LOCK, 'utf8') === lock) return;
  console.error('Installing Colyseus…');
  run('npm ci --prefix . --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error');
  writeFileSync(INSTALLED_LOCK, lock);
}

run(`"${process.execPath}" ../scripts/setup.js --dev`);
installPeers();

// Bundled as Wordrace is, so that no TypeScript loader runs inside anything that is measured.
const { build } = await import('esbuild');
await build({
  absWorkingDir: HERE,
  entryPoints: ['main.ts', 'servers/probe.ts', 'servers/relay.ts', 'servers/colyseus.ts'],
  entryNames: '[name]',
  outdir: 'dist',
  bundle: true,
  packages: 'external',
  platform: 'node',
  format: 'esm',
  target: 'node20',
});
await import(pathToFileURL(join(HERE, 'dist', 'main.js')).href);
