import type { JSX } from 'preact';
import { countTo } from '../ui/tiles/tiles.tsx';
import './confetti.css';

const PIECES = 36;

export function Confetti(): JSX.Element {
  return (
    <div class="confetti" aria-hidden="true">
      {countTo(PIECES).map((piece) => (
        <i key={piece} style={{ '--piece': piece, '--chance': ((piece * 11) % 17) / 17 }} />
      ))}
    </div>
  );
}
