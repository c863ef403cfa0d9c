import type { JSX } from 'preact';
import type { PlayerView } from '../../../shared/room-views.ts';
import { Character } from './art/art.tsx';

interface FacesProps {
  players: Pick<PlayerView, 'character'>[];
  most: number;
}

export function Faces({ players, most }: FacesProps): JSX.Element {
  return (
    <span class="faces">
      {players.slice(0, most).map((player, place) => (
        <Character key={place} player={player} />
      ))}
    </span>
  );
}
