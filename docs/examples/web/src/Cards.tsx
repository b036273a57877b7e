import { type CSSProperties, type ReactElement, useLayoutEffect, useRef } from 'react';
import type { Movement, PileId, TablePile } from 'royal-rendezvous';
import { CardFace } from './CardFace';
import type { Drag } from './useDrag';

const FLIGHT_MS = 220;
const LONGEST_SHOW_MS = 1400;
const FANNED_CARDS = 9;

interface Props {
  readonly piles: readonly TablePile[];
  readonly movements: readonly Movement[];
  readonly drag: Drag | null;
  /** Where a dragged card was let go, if that is what caused the movements. */
  readonly takeDrop: () => Drag | null;
}

function cornerOf(pile: PileId): DOMRect {
  return (document.querySelector(`[data-pile="${pile}"]`) as HTMLElement).getBoundingClientRect();
}

/** React has put each card where it ends up. This flies it there from where its first movement began. */
function animate(layer: HTMLElement, movements: readonly Movement[], drop: Drag | null): void {
  const gap = Math.min(FLIGHT_MS / 2, LONGEST_SHOW_MS / movements.length);
  const flown = new Set<string>();
  for (const [index, { card, from }] of movements.entries()) {
    const element = layer.querySelector(`[data-card="${card.id}"]`);
    if (!element || flown.has(card.id)) continue;
    flown.add(card.id);
    for (const running of element.getAnimations()) running.cancel();
    const [start, end] = [cornerOf(from), element.getBoundingClientRect()];
    const { x, y } = index === 0 && drop ? drop : { x: 0, y: 0 };
    const zIndex = 500 - index;
    element.animate(
      [
        { translate: `${start.x + x - end.x}px ${start.y + y - end.y}px`, zIndex },
        { translate: '0 0', zIndex },
      ],
      { duration: FLIGHT_MS, delay: index * gap, easing: 'ease-out', fill: 'backwards' },
    );
  }
}

/** All the cards, drawn over the piles. Each keeps its element for the whole game, by its id. */
export function Cards({ piles, movements, drag, takeDrop }: Props): ReactElement {
  const layer = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const drop = takeDrop();
    if (layer.current && !matchMedia('(prefers-reduced-motion: reduce)').matches)
      animate(layer.current, movements, drop);
  }, [movements, takeDrop]);

  // A card on its way back to the stock is drawn too, and lands under the stock's back.
  const returning = movements.filter(({ to }) => to === 'stock').map(({ card }) => card);
  const cards = piles.flatMap(({ id: pile, row, column, cards: faceUp }) =>
    (pile === 'stock' ? returning : faceUp).map((card, height, all) => {
      const depth = all.length - 1 - height;
      const isHeld = depth === 0 && drag?.from === pile;
      const style = {
        '--row': row,
        '--column': column + (pile === 'waste' ? Math.min(depth, FANNED_CARDS) * 0.3 : 0),
        zIndex: isHeld ? 600 : height,
        translate: isHeld ? `${drag.x}px ${drag.y}px` : undefined,
      };
      return (
        <div
          key={card.id}
          className={depth === 0 ? 'card top' : pile === 'waste' ? 'card fanned' : 'card'}
          data-card={card.id}
          style={style as CSSProperties}
        >
          <CardFace face={card} />
        </div>
      );
    }),
  );
  return (
    <div ref={layer} aria-hidden="true">
      {cards.sort((a, b) => String(a.key).localeCompare(String(b.key)))}
    </div>
  );
}
