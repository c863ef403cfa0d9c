import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const folders = new Set<string>();
process.on('exit', () => folders.forEach(removeScratchFolder));

/** A folder that is gone by the time the benchmark is. */
export function makeScratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'wordrace-bench-'));
  folders.add(folder);
  return folder;
}

export function removeScratchFolder(folder: string): void {
  folders.delete(folder);
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}
