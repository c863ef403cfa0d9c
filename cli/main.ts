#!/usr/bin/env -S node --v8-pool-size=1 --max-semi-space-size=4 --initial-old-space-size=88 --heap-growing-percent=500 --no-memory-reducer --no-incremental-marking-task --disable-warning=ExperimentalWarning
import { VERSION } from '../server/base/package-root.ts';
import { StartupError } from '../server/base/startup-error.ts';
import { printable } from '../server/words/printable.ts';
import { readArguments } from './arguments.ts';
import { commandFor } from './commands.ts';
import { HELP } from './help.ts';

async function main(args: string[]): Promise<void> {
  const { name, operands, flags } = readArguments(args);
  if (flags.version) return console.log(VERSION);
  if (flags.help || args.length === 0 || name === 'help') return console.log(HELP);
  await commandFor({ name, operands, flags }).run(flags, ...operands);
}

function fail(message: string): never {
  console.error(`wordrace: ${printable(message)}`);
  process.exit(1);
}

process.stdout.on('error', ({ code }: NodeJS.ErrnoException) => {
  // A reader such as `head` has had enough, which is no fault.
  if (code === 'EPIPE') process.exit(0);
  fail(`Cannot write the output (${code}).`);
});

try {
  await main(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof StartupError)) throw error;
  fail(error.message);
}
