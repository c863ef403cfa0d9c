import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { t } from '../messages/messages.ts';
import { isSeated, type RoomProps } from '../room/props.ts';
import { Link } from '../ui/buttons.tsx';

/** The last invitation that was opened. The server never tells a spectator the join code. */
export const invitation = signal<{ code: string; watchCode: string } | undefined>(undefined);

/** Lets someone who was invited, and chose just to watch, change their mind. */
export function WayIn({ room }: RoomProps): JSX.Element | null {
  if (isSeated(room) || invitation.value?.watchCode !== room.watchCode) return null;
  return (
    <Link to={`r/${invitation.value.code}`} class="offer">
      {t().join}
    </Link>
  );
}
