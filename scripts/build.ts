import { rmSync, writeFileSync } from 'node:fs';
import { build as bundle } from 'esbuild';
import { build as buildPage } from 'vite';
import { packagePath } from '../server/base/package-root.ts';
import { licencesOf } from './licences.ts';
import { SERVER_BUNDLE } from './server-bundle.ts';

rmSync(packagePath('dist'), { recursive: true, force: true });
const { metafile } = await bundle({ ...SERVER_BUNDLE, metafile: true });
writeFileSync(packagePath('dist', 'licences.txt'), licencesOf(metafile));
await buildPage({ configFile: packagePath('vite.config.ts'), logLevel: 'warn' });
