import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Metafile } from 'esbuild';
import { packagePath } from '../server/base/package-root.ts';

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;

interface Manifest extends Record<'name' | 'version' | 'license', string> {
  repository?: string | { url: string };
}

/** The notices of the libraries in a bundle, which their licences ask to go wherever their code does. */
export function licencesOf({ inputs }: Metafile): string {
  const folders = Object.keys(inputs).flatMap((file) => PACKAGE_FOLDER.exec(file)?.[0] ?? []);
  return [...new Set(folders)]
    .sort()
    .map((folder) => noticeIn(packagePath(folder)))
    .join('\n\n');
}

function noticeIn(folder: string): string {
  const read = (file: string): string => readFileSync(join(folder, file), 'utf8').trim();
  const { name, version, license, repository = '' } = JSON.parse(read('package.json')) as Manifest;
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice|copying)/i.test(file));
  // A few ship no notice, and keep theirs with their source.
  return [`## ${name} ${version} (${license})`, urlOf(repository), ...files.map(read)].join('\n\n');
}

function urlOf(repository: string | { url: string }): string {
  if (typeof repository === 'string') return repository;
  return repository.url;
}
