import type { JSX } from 'preact';
import type { PlayerView } from '../../../shared/room-views.ts';
import { Avatar } from './player-name.tsx';

interface FacesProps {
  players: Pick<PlayerView, 'id' | 'name' | 'seat'>[];
  most: number;
}

export function Faces({ players, most }: FacesProps): JSX.Element {
  return (
    <span class="faces">
      {players.slice(0, most).map((player) => (
        <Avatar key={player.id} player={player} />
      ))}
    </span>
  );
}
