import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { findProgram, PROGRAMS } from '../../scripts/programs.js';
import { packagePath } from '../../server/base/package-root.ts';
import { isListening } from '../../server/store/data-folder.ts';
import { scratchFolder } from '../support/programs.ts';
import { freshCopy, INSTALL_MS, serveBy, sh, start } from './checkout.ts';
import { expectWholeServer } from './visits.ts';

const readJson = (path: string) => JSON.parse(readFileSync(path, 'utf8'));

function expectTestedVersions(installed: string) {
  const locked: [string, { version: string; dev?: true; devOptional?: true; optional?: true }][] =
    Object.entries(readJson(packagePath('package-lock.json')).packages);
  for (const [folder, { version, dev, devOptional, optional }] of locked) {
    if (dev || devOptional || optional) continue;
    expect(readJson(join(installed, folder, 'package.json')).version, folder).toBe(version);
  }
}

test('to cmd.exe, which splits at & and has no exec, npm start is a variable and then Node', () => {
  const [first, second, ...more] = readJson(packagePath('package.json')).scripts.start.split('&');
  expect([first, more]).toEqual([expect.stringMatching(/^set \w+=[^|<>%"]*$/), []]);
  expect(second).toMatch(/^ node [\w =./-]+ serve$/);
});

test('the package names each licence that a word list is under', () => {
  const { license } = readJson(packagePath('package.json'));
  for (const name of ['MIT', 'CC-BY-SA-4.0', 'MPL-2.0', 'GPL-3.0']) expect(license).toContain(name);
});

test('the server carries the notices of the libraries that are bundled into it', () => {
  const notices = readFileSync(packagePath('dist', 'licences.txt'), 'utf8');
  for (const name of ['socket.io', 'ws', 'zod', 'express']) {
    const { version } = readJson(packagePath('node_modules', name, 'package.json'));
    expect(notices).toMatch(new RegExp(`## ${name} ${version} \\(MIT\\)[^#]+Copyright`));
  }
});

test('npm start, the command, the image and the manual give Node the same flags', () => {
  const flagsIn = (file: string) =>
    /--v8-pool-size[^]*?(?=dist\/wordrace|\n[^ ])/
      .exec(readFileSync(packagePath(file), 'utf8'))?.[0]
      .match(/--[\w=-]+/g);
  const flags = flagsIn('cli/main.ts');
  expect(flags).toHaveLength(7);
  for (const file of ['package.json', 'Dockerfile', 'docs/performance.md'])
    expect(flagsIn(file), file).toEqual(flags);
});

/** Uses the `wordrace` in this folder of programs from a folder that has nothing to do with it. */
async function expectWorkingProgram(programs: string) {
  const elsewhere = scratchFolder();
  const env = { PATH: programs + delimiter + process.env.PATH, LANG: 'C.UTF-8' };
  const server = await serveBy('wordrace serve', elsewhere, env);
  await expectWholeServer(server);
  const commandLine = execFileSync('ps', ['-ww', '-o', 'args=', '-p', String(server.child.pid)]);
  expect(String(commandLine)).toContain('node --v8-pool-size=1 ');
  writeFileSync(join(elsewhere, 'mine.txt'), 'spill\n');
  const played = await sh(
    "printf 'hello\\nspill\\n' | wordrace play --words mine.txt",
    elsewhere,
    env,
  );
  expect(played).toContain('2/6');
}

describe('from a fresh clone', { timeout: INSTALL_MS }, () => {
  test('npm start serves and stops cleanly', async () => {
    const clone = freshCopy();
    const redisSocket = join(clone, '.wordrace', 'redis.sock');

    const first = await serveBy('npm start', clone, { NODE_ENV: 'production' });
    await expectWholeServer(first);
    first.child.kill('SIGTERM');
    expect(await first.exited).toBe(0);
    expect(first.output).toContain('Stopping');
    expect(await isListening(redisSocket)).toBe(false);

    const second = await serveBy('npm start', clone);
    second.signalGroup('SIGINT');
    await second.exited;
    expect(second.output).toContain('Stopping');
    expect(second.output).not.toMatch(/Installing|Building/);
    expect(await isListening(redisSocket)).toBe(false);
  });

  // Packing is slow, so it is done once, by the longer way: an install by Git URL packs like this.
  test.skipIf(!findProgram(PROGRAMS.git))('a Git URL builds a working package', async () => {
    const [clone, prefix] = [freshCopy(), scratchFolder()];
    const author = '-c user.name=Test -c user.email=test@site.test -c commit.gpgsign=false';
    await sh(`git init -q && git add -A && git ${author} commit -qm Test`, clone);
    const pack = `npm pack --silent "git+file://${clone}"`;
    const install = `npm install --global --prefix "${prefix}" "$(${pack})"`;
    await sh(install, scratchFolder(), { NODE_ENV: 'production' });
    rmSync(clone, { recursive: true });
    expectTestedVersions(join(prefix, 'lib', 'node_modules', 'wordrace'));
    await expectWorkingProgram(join(prefix, 'bin'));
  });

  test('npm ci --omit=dev installs no development tools', async () => {
    const clone = freshCopy();
    await sh('npm ci --omit=dev --engine-strict', clone);
    expect(existsSync(join(clone, 'node_modules', 'lmdb'))).toBe(true);
    expect(existsSync(join(clone, 'node_modules', 'vite'))).toBe(false);
  });

  test.each(['18.20.4', '20.18.1', '22.11.0'])(
    'Node %s is refused in one line',
    async (version) => {
      const clone = freshCopy((name) => ['package.json', 'scripts'].includes(name));
      const pretend = `Object.defineProperty(process.versions, 'node', { value: '${version}' });`;
      writeFileSync(join(clone, 'old.cjs'), pretend);
      const setup = start('node --require ./old.cjs scripts/setup.js', clone);
      expect(await setup.exited).toBe(1);
      expect(setup.output).toMatch(new RegExp(`^Wordrace needs Node.js .* ${version}.*\n$`));
    },
  );
});
