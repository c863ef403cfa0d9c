import type { JSX } from 'preact';
import { partsOf, type CharacterId } from '../../../../shared/characters.ts';
import type { Emoji } from '../../../../shared/room-views.ts';
import { Drawing } from './drawing.tsx';

type Game = 'flag' | 'calendar' | 'secret' | 'bomb' | 'teams' | 'stopwatch' | 'books' | 'balloon';
type Award = 'trophy' | 'crown' | 'gold' | 'silver' | 'bronze' | 'rocket' | 'clover' | 'bolt';
type Mood = 'clap' | 'fire' | 'wow' | 'laugh' | 'cry' | 'party' | 'nervous' | 'wave';
type Sign = 'check' | 'boom' | 'heart' | 'moon' | 'lock' | 'star' | 'speech' | 'podium' | 'robot';

export type ArtName = Game | Award | Mood | Sign;

export const REACTION_ART: Record<Emoji, ArtName> = {
  '👏': 'clap',
  '🔥': 'fire',
  '😮': 'wow',
  '😂': 'laugh',
  '😭': 'cry',
  '🎉': 'party',
};

/** A drawing the size of the text around it. Without a `label` it is only decoration. */
export function Art({ name, label }: { name: ArtName; label?: string }): JSX.Element {
  return (
    <svg class="art" role="img" aria-label={label} aria-hidden={!label} data-art={name}>
      <Drawing name={name} />
    </svg>
  );
}

/** It always stands beside its player's name, so a screen reader skips it. */
export function Character({ player }: { player: { character: CharacterId } }): JSX.Element {
  const [colour, figure] = partsOf(player.character);
  return (
    <svg class="art character" aria-hidden="true" style={{ color: `var(--${colour})` }}>
      <Drawing name={figure} />
    </svg>
  );
}
