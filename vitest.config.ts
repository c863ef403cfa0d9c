import { defineConfig } from 'vitest/config';
import { SlowestFirst } from './test/support/sequencer.ts';

/** `--mode pure`: the tests that need no build, server or other program. */
const PURE = {
  include: ['test/{analysis,client,docs,games,languages,rooms,words}/**/*.test.ts'],
  exclude: [
    'test/analysis/analyst.test.ts',
    'test/games/contract.test.ts',
    'test/languages/replaced.test.ts',
  ],
  maxWorkers: 2,
};

export default defineConfig(({ mode }) => ({
  test: {
    include: ['test/**/*.test.ts'],
    // The page's and the terminal's connection gives the server this machine's time zone.
    env: { TZ: 'UTC' },
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000, interval: 25 } },
    // Much of the suite waits on real processes, so it gains from more workers than cores.
    maxWorkers: 4,
    sequence: { sequencer: SlowestFirst },
    // Loading the server's modules anew for each file would take a tenth of the run.
    isolate: false,
    experimental: { fsModuleCache: true },
    setupFiles: ['test/support/each-file.ts'],
    ...(mode === 'pure' && PURE),
  },
}));
