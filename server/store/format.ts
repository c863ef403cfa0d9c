import { refuse } from '../../shared/errors.ts';
import { randomToken } from '../base/secrets.ts';

/** The format of values. Key names never change with it, so an older release finds the data and refuses it. */
export const FORMAT = 3;
const KEY_PREFIX = 'wordrace:v1';
export const DAY_SECONDS = 86_400;

const WRITER = randomToken(6);
let writes = 0;

/** The braces are a hash tag: in a Redis Cluster they keep a document and its archive together. */
export function keyOf(kind: string, id: string): string {
  return `${KEY_PREFIX}:${kind}:{${id}}`;
}

/**
 * A version is `format:revision:write`. Revisions can repeat after Redis loses its last second,
 * so the last part makes sure that two different states never share a version.
 */
export function versionAfter(version: string): string {
  return `${FORMAT}:${revisionOf(version) + 1}:${WRITER}${(writes++).toString(36)}`;
}

export function revisionOf(version: string): number {
  return parseInt(version.slice(version.indexOf(':') + 1)) || 0;
}

export function requireKnownFormat(version: string): void {
  if (formatOf(version) > FORMAT) refuse('newer_format');
}

export function formatOf(version: string): number {
  return parseInt(version);
}
