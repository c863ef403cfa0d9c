import type { JSX } from 'preact';
import { t } from '../messages/messages.ts';
import { Dialog } from '../ui/dialog.tsx';
import { TileRow } from '../wordle/tiles.tsx';

export function HelpDialog(): JSX.Element {
  return (
    <Dialog title={t().howToPlay}>
      <p>{t().helpGoal}</p>
      <div class="examples">
        <TileRow word="flags" tiles={['green']} />
        <p>{t().helpTiles.green}</p>
        <TileRow word="track" tiles={[undefined, 'yellow']} />
        <p>{t().helpTiles.yellow}</p>
        <TileRow word="lanes" tiles={[undefined, undefined, 'gray']} />
        <p>{t().helpTiles.gray}</p>
        <TileRow word="geese" tiles={['gray', 'gray', 'gray', 'green', 'green']} />
        <p>{t().helpRepeats}</p>
      </div>
      <p>{t().helpRace}</p>
      <p>{t().helpHangman}</p>
    </Dialog>
  );
}
