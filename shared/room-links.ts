/** A code as people type it: in any case, with spaces or dashes. */
export function tidyCode(typed: string): string {
  return typed.replace(/[\s-]/g, '').toUpperCase();
}

/** The first part of a room's path: to play, to watch, or to watch on a big screen. */
export type Door = 'r' | 'w' | 'tv';

export interface RoomPath {
  /** The path at which the server's front page is, ending in a slash. */
  base: string;
  door: Door;
  code: string;
}

export function parseRoomPath(path: string): RoomPath | undefined {
  const [, base, door, code] = /^(.*\/)(r|w|tv)\/([^/]+)\/?$/.exec(path) ?? [];
  if (!base || !code) return undefined;
  return { base, door: door as Door, code: tidyCode(code.replaceAll('%20', '')) };
}
