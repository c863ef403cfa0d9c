import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { runProgram } from '../support/process.ts';
import { scratchFolder } from '../support/programs.ts';

export type Environment = Record<string, string | undefined>;

export function wordsFile(...words: string[]) {
  const file = join(scratchFolder(), 'words.txt');
  writeFileSync(file, words.join('\n'));
  return file;
}

/** The built program, in English and with a home of its own, its input left open. */
export function terminal(args: string[], env: Environment = {}) {
  const own = { XDG_CONFIG_HOME: scratchFolder(), LC_ALL: undefined, LC_MESSAGES: undefined };
  const running = runProgram(args, { ...own, ...env });
  // The program may leave before it has read everything.
  running.child.stdin.on('error', () => {});
  return {
    ...running,
    type: (...lines: string[]) => running.child.stdin.write(lines.map((l) => `${l}\n`).join('')),
    shows: (text: string | RegExp) => expect.poll(() => running.output.stdout).toMatch(text),
    async finish(input = '') {
      running.child.stdin.end(input);
      return { code: await running.exited, ...running.output };
    },
  };
}

export function piped(args: string[], input = '', env: Environment = {}) {
  return terminal(args, env).finish(input);
}

export async function expectOneLine(args: string[], complaint: string, env: Environment = {}) {
  // Input stays open, so a program that went on to wait for it would fail the test.
  const { exited, output } = terminal(args, env);
  expect(await exited).toBe(1);
  expect(output.stdout).toBe('');
  expect(output.stderr).toMatch(/^wordrace: .+\n$/);
  expect(output.stderr).toContain(complaint);
}
