import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

/** The size of a racer's card with the gap around it, in tiles. It must agree with the styles. */
const CARD = { width: 6.9, height: 9.9 };

interface Layout {
  columns: number;
  tile: number;
}

/** The number of columns that makes the cards largest while all of them fit. */
function bestLayout(cards: number, width: number, height: number): Layout {
  const layouts = Array.from({ length: Math.max(1, cards) }, (_, index) => {
    const [columns, rows] = [index + 1, Math.ceil(Math.max(1, cards) / (index + 1))];
    return { columns, tile: Math.min(width / columns / CARD.width, height / rows / CARD.height) };
  });
  return layouts.sort((a, b) => b.tile - a.tile)[0] as Layout;
}

export function useFit(cards: number, box: RefObject<HTMLElement | null>): Layout {
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setSize(entry.contentRect));
    if (box.current) observer.observe(box.current);
    return (): void => observer.disconnect();
  }, []);
  return bestLayout(cards, size.width, size.height);
}
