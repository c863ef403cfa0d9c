import { join } from 'node:path';

/** A path in the project. This code runs from its bundle in bench/dist. */
export function projectPath(...parts: string[]): string {
  return join(import.meta.dirname, '..', '..', ...parts);
}
