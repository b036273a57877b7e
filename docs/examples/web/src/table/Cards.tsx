import { type CSSProperties, type ReactElement, useLayoutEffect } from 'react';
import type { Movement, TablePile } from 'royal-rendezvous';
import { CardFace } from './CardFace';
import { fly } from './motion';
import type { Drag } from './useDrag';

const FANNED_CARDS = 9;
/** Each card of the fan shows this share of a column. */
const FAN_STEP = 0.3;
const IN_THE_HAND = 600;

interface Props {
  readonly piles: readonly TablePile[];
  readonly movements: readonly Movement[];
  readonly drag: Drag | null;
  /** Where a dragged card was let go, if that is what caused the movements. */
  readonly takeDrop: () => Drag | null;
}

/** All the cards, drawn over the piles. Each keeps its element for the whole game, by its id. */
export function Cards({ piles, movements, drag, takeDrop }: Props): ReactElement {
  useLayoutEffect(() => fly(movements, takeDrop()), [movements, takeDrop]);

  // A card on its way back to the stock is drawn too, and lands under the stock's back.
  const returning = movements.filter(({ to }) => to === 'stock').map(({ card }) => card);
  const cards = piles.flatMap(({ id: pile, row, column, cards: faceUp }) =>
    (pile === 'stock' ? returning : faceUp).map((card, height, all) => {
      const depth = all.length - 1 - height;
      const isHeld = depth === 0 && drag?.from === pile;
      const style = {
        '--row': row,
        '--column': column + (pile === 'waste' ? Math.min(depth, FANNED_CARDS) * FAN_STEP : 0),
        zIndex: isHeld ? IN_THE_HAND : height,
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
  return <div aria-hidden="true">{cards.sort((a, b) => String(a.key).localeCompare(String(b.key)))}</div>;
}
