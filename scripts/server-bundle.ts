import type { BuildOptions } from 'esbuild';
import { packagePath } from '../server/base/package-root.ts';

export const SERVER_BUNDLE: BuildOptions = {
  absWorkingDir: packagePath(),
  entryPoints: { wordrace: 'cli/main.ts', 'analysis-worker': 'server/analysis/worker.ts' },
  outdir: 'dist',
  bundle: true,
  // What is imported on demand stays out of memory until then.
  splitting: true,
  // These two load files of their own. The rest start sooner and take less memory when bundled.
  external: ['lmdb', 'tinypool'],
  // CommonJS libraries ask for Node's own modules with `require`.
  banner: {
    js: "import { createRequire as requireAt } from 'node:module'; const require = requireAt(import.meta.url);",
  },
  // V8 keeps the source in memory. Names stay, for stack traces.
  minifyWhitespace: true,
  lineLimit: 200,
  legalComments: 'none',
  platform: 'node',
  format: 'esm',
  target: 'node20',
};
