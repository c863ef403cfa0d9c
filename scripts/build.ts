import { rmSync, writeFileSync } from 'node:fs';
import { build as bundle, stop as stopBundler } from 'esbuild';
import { build as buildPage } from 'vite';
import { packagePath } from '../server/base/package-root.ts';
import { licencesOf } from './licences.ts';
import { SERVER_BUNDLE } from './server-bundle.ts';

rmSync(packagePath('dist'), { recursive: true, force: true });
const { metafile } = await bundle({ ...SERVER_BUNDLE, metafile: true });
writeFileSync(packagePath('dist', 'licences.txt'), licencesOf(metafile));
// A small machine needs its memory for the page.
await stopBundler();
await buildPage({ configFile: packagePath('vite.config.ts'), logLevel: 'warn' });
