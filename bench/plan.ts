import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { projectPath } from './paths.ts';

const FULL = {
  repeats: 3,
  /** Days of today's word that are played flat out: first to warm up, and then timed. */
  warmUpDays: 12,
  timedDays: 5,
  players: 1_000,
  guessesPerSecond: 500,
  polyglots: 2_000,
  manyPlayers: 10_000,
  bigRoom: { players: 100, spectators: 10_000 },
  /** Of each player, at a stream and where memory is measured. */
  secondsBetweenGuesses: { stream: 3, memory: 20 },
  memorySeconds: 20,
  daysOfHistory: 365,
  daysInBigRoom: 30,
  /** How often something short is repeated. */
  bursts: 5,
};

const TINY: typeof FULL = {
  repeats: 1,
  warmUpDays: 0,
  timedDays: 1,
  players: 16,
  guessesPerSecond: 500,
  polyglots: 16,
  manyPlayers: 48,
  bigRoom: { players: 12, spectators: 20 },
  secondsBetweenGuesses: { stream: 0.1, memory: 1 },
  memorySeconds: 0.1,
  daysOfHistory: 4,
  daysInBigRoom: 2,
  bursts: 1,
};

/** The sizes of one run, and how Wordrace is started for it. */
export type Plan = typeof FULL & {
  program: string;
  /** In place of the program's own. */
  nodeFlags?: string[];
  profile?: string;
  cgroup?: string;
};

export const FLAGS_HELP = `
  --repeats N      runs of each server, and pairs of words in the stream (${FULL.repeats})
  --players N      players in the two scenarios that measure memory
  --cgroup FOLDER  put each server and its Redis in this control group, to cap their memory
  --program FILE   measure another build of dist/wordrace.js
  --node="FLAGS"   give Node these flags in place of Wordrace's own
  --profile FOLDER write Wordrace's CPU profiles there
  --tiny           a toy size, to check that the benchmark works
  --chart          write docs/benchmark.svg; needs flat-out and calm
  --help`;

const FLAGS = {
  repeats: { type: 'string' },
  players: { type: 'string' },
  cgroup: { type: 'string' },
  program: { type: 'string', default: projectPath('dist', 'wordrace.js') },
  node: { type: 'string' },
  profile: { type: 'string' },
  tiny: { type: 'boolean' },
  chart: { type: 'boolean' },
  help: { type: 'boolean' },
} as const;

export type Flags = ReturnType<typeof parseArgs<{ options: typeof FLAGS }>>['values'];

export function readArguments(): { flags: Flags; names: string[] } {
  const { values, positionals } = parseArgs({ options: FLAGS, allowPositionals: true });
  return { flags: values, names: positionals };
}

function wholeNumber(flags: Flags, name: keyof Flags): number | undefined {
  if (flags[name] === undefined) return undefined;
  if (/^[1-9]\d{0,4}$/.test(String(flags[name]))) return Number(flags[name]);
  throw new Error(`--${name} must be a whole number from 1 to 99999`);
}

export function planFor(flags: Flags): Plan {
  const sizes = { ...FULL, ...(flags.tiny && TINY) };
  return {
    ...sizes,
    repeats: wholeNumber(flags, 'repeats') ?? sizes.repeats,
    polyglots: wholeNumber(flags, 'players') ?? sizes.polyglots,
    manyPlayers: wholeNumber(flags, 'players') ?? sizes.manyPlayers,
    program: resolve(flags.program),
    nodeFlags: flags.node?.split(' ').filter(Boolean),
    profile: flags.profile && resolve(flags.profile),
    cgroup: flags.cgroup && resolve(flags.cgroup),
  };
}
