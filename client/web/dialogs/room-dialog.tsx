import type { FunctionComponent } from 'preact';
import type { RoomProps } from '../room/props.ts';
import { openDialog } from '../state/dialog.ts';
import { currentRoom } from '../state/server.ts';

/** Opens a dialog that follows the room as it changes. */
export function openRoomDialog(Content: FunctionComponent<RoomProps>): void {
  openDialog(() => currentRoom.value && <Content room={currentRoom.value} />);
}
