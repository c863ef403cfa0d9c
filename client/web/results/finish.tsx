import type { JSX } from 'preact';
import { ownPlaceIn } from '../../own-place.ts';
import { hasPodium } from '../../ranking.ts';
import { isMatchOver } from '../../rounds.ts';
import { myId } from '../session/server.ts';
import { myGame, type RoundProps } from '../session/viewer.ts';
import { Art, type ArtName, Character } from '../ui/art/art.tsx';
import './finish.css';

const MEDALS: ArtName[] = ['gold', 'silver', 'bronze'];

function medalOf({ room, round }: RoundProps): ArtName | undefined {
  const own = hasPodium(room, round) && ownPlaceIn(room, round, myId.value);
  if (!own || !own.isFinal) return undefined;
  return MEDALS[own.place - 1];
}

/** The player's character, over the line or short of it. A finished match has its podium instead. */
export function Finish({ room, round }: RoundProps): JSX.Element | null {
  const [game, me] = [myGame(room, round), room.players.find(({ id }) => id === myId.value)];
  if (!game || !me || isMatchOver(round)) return null;
  const medal = medalOf({ room, round });
  return (
    <div class="finish" data-status={game.status}>
      <span>
        <Character player={me} />
        {medal && <Art name={medal} />}
      </span>
    </div>
  );
}
