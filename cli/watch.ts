import { watchRoom } from '../client/terminal/entrance.ts';
import { Screen } from '../client/terminal/screen.ts';
import { spectate } from '../client/terminal/spectate.ts';
import type { Flags } from './arguments.ts';
import { languageOf } from './language.ts';
import { untilInterrupted } from './until-interrupted.ts';

/** `wordrace watch ROOM_LINK`. It reads no input. */
export function watch(flags: Flags, link: string): Promise<void> {
  const screen = new Screen(languageOf(flags));
  return untilInterrupted(async () => spectate(await watchRoom(screen, link)));
}
