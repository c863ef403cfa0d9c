import type { JSX } from 'preact';
import type { PlayerView, RoomView } from '../../../shared/room-views.ts';
import { t } from '../messages/messages.ts';
import { myId } from '../state/server.ts';

// Successive seats get hues that are as far apart as can be.
const GOLDEN_ANGLE = 137.5;

export function Avatar({ player }: { player: Pick<PlayerView, 'name' | 'seat'> }): JSX.Element {
  return (
    <span class="avatar" aria-hidden="true" style={{ '--hue': 120 + player.seat * GOLDEN_ANGLE }}>
      {[...player.name][0]}
    </span>
  );
}

/** Isolated, so that a right-to-left name does not turn the text around it. */
export function PlayerName({ player }: { player: Pick<PlayerView, 'id' | 'name'> }): JSX.Element {
  return (
    <span class="name" title={player.name}>
      <bdi>{player.name}</bdi>
      {player.id === myId.value && <small> ({t().you})</small>}
    </span>
  );
}

export function nameOf(room: RoomView, playerId: string | undefined): string {
  return room.players.find(({ id }) => id === playerId)?.name ?? t().defaultName;
}
