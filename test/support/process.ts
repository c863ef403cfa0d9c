import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished } from 'vitest';
import { packagePath } from '../../server/base/package-root.ts';
import { SETTING_NAMES } from '../../server/config/settings.ts';
import { freePort, scratchFolder } from './programs.ts';

export const PROGRAM = packagePath('dist', 'wordrace.js');

type Environment = Record<string, string | undefined>;

/** The built `wordrace` program as a process of its own, which ends with the test. */
export function runProgram(args: string[], env: Environment = {}) {
  const unset = Object.fromEntries(SETTING_NAMES.map((name) => [name, undefined]));
  const child = spawn(process.execPath, [PROGRAM, ...args], {
    cwd: scratchFolder(),
    env: { ...process.env, ...unset, LANG: 'C.UTF-8', ...env },
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text: string) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text: string) => (output.stderr += text));
  const exited = once(child, 'close').then(([code]) => code as number | null);
  const stop = (signal: NodeJS.Signals) => {
    child.kill(signal);
    return exited;
  };
  onTestFinished(async () => void (await stop('SIGKILL')));
  return { child, output, exited, stop };
}

/** `wordrace serve` on loopback. Pass the same `PORT` again to restart it in place. */
export async function serveProgram(env: Environment = {}) {
  const PORT = env.PORT ?? String(await freePort());
  const running = runProgram(['serve'], { HOST: '127.0.0.1', TIME_ZONE: 'UTC', ...env, PORT });
  await expect.poll(() => running.output.stdout + running.output.stderr).toContain('is ready at');
  return { ...running, port: Number(PORT), url: `http://127.0.0.1:${PORT}/` };
}
