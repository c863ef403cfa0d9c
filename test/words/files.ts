import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { loadWords, type WordOptions } from '../../server/words/load.ts';

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'wordrace-words-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

export function fileWith(content: string | Uint8Array, name = 'list.txt') {
  const file = join(scratchFolder(), name);
  writeFileSync(file, content);
  return file;
}

export function load(content: string | Uint8Array, options: WordOptions = {}) {
  return loadWords({ file: fileWith(content), strict: true, ...options });
}
