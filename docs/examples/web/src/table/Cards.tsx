import type { CSSProperties, ReactElement } from 'react';
import type { Movement, TablePile } from 'royal-rendezvous';
import { CardFace } from './CardFace';
import type { Drag } from './drags';

const FANNED_CARDS = 9;
const DRAGGED_Z_INDEX = 600;

interface Props {
  readonly piles: readonly TablePile[];
  readonly movements: readonly Movement[];
  readonly held: readonly Drag[];
}

/** The cards to draw for one pile, from the bottom up. An item with no `face` is drawn as a card back. */
function cardsOf(pile: TablePile, movements: readonly Movement[]): { id: string; face?: Movement['card'] }[] {
  if (pile.kind !== 'stock') return pile.cards.map((face) => ({ id: face.id, face }));
  // After an undo, also draw the card that is returning to the stock, so that it can be animated. It ends up under the
  // backs.
  const returning = movements
    .filter(({ to }) => to === 'stock')
    .map(({ card }) => ({ id: card.id, face: card }));
  const backs = [{ id: 'next-back' }, { id: 'back' }].filter((_, at) => pile.count > 1 - at);
  return [...returning, ...backs];
}

/**
 * Draws all the cards, under the piles' buttons. A card is keyed by its id, so it keeps one DOM element as it moves.
 */
export function Cards({ piles, movements, held }: Props): ReactElement {
  const cards = piles.flatMap((pile) =>
    cardsOf(pile, movements).map(({ id, face }, height, all) => {
      const depth = all.length - 1 - height;
      const drag = held.find(({ card }) => card === id);
      const style = {
        '--row': pile.row,
        '--column': pile.column,
        '--depth': Math.min(depth, FANNED_CARDS),
        zIndex: drag ? DRAGGED_Z_INDEX : height,
        translate: drag && `${drag.x}px ${drag.y}px`,
      };
      const classes = ['card', depth === 0 ? 'top' : 'buried', face ? 'face' : 'back'];
      return (
        <div
          key={id}
          className={classes.join(' ')}
          data-card={id}
          data-at={pile.kind}
          style={style as CSSProperties}
        >
          {face && <CardFace face={face} />}
        </div>
      );
    }),
  );
  return (
    <div aria-hidden="true" translate="no">
      {cards.sort((a, b) => String(a.key).localeCompare(String(b.key)))}
    </div>
  );
}
