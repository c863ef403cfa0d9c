import { readFileSync, statSync, type Stats } from 'node:fs';
import { UnusableList } from './unusable-list.ts';

const MAX_MEGABYTES = 20;
const CAUSES: Record<string, string> = {
  ENOENT: 'does not exist',
  ENOTDIR: 'does not exist',
  EACCES: 'may not be read by this user',
};

export function readBytes(file: string): Buffer {
  checkKindAndSize(explainFailure(() => statSync(file)));
  return explainFailure(() => readFileSync(file));
}

function checkKindAndSize(stats: Stats): void {
  if (stats.isDirectory()) throw new UnusableList('is a directory, not a file');
  if (!stats.isFile()) throw new UnusableList('is not a regular file');
  if (stats.size > MAX_MEGABYTES * 2 ** 20) throw new UnusableList(`is over ${MAX_MEGABYTES} MB`);
}

function explainFailure<Result>(access: () => Result): Result {
  try {
    return access();
  } catch (error) {
    const { code = 'unknown error' } = error as NodeJS.ErrnoException;
    throw new UnusableList(CAUSES[code] ?? `cannot be read (${code})`);
  }
}
