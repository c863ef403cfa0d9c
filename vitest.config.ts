import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000, interval: 25 } },
    // Most of the suite waits on real processes, so it gains from more workers than cores.
    maxWorkers: 3,
    // Loading the server's modules anew for each file would take a tenth of the run.
    isolate: false,
    setupFiles: ['test/support/each-file.ts'],
  },
});
