import { type KeyboardEvent, type ReactElement, useLayoutEffect, useMemo, useRef, useState } from 'react';
import {
  describePile,
  destinations,
  gameStatus,
  movementsBetween,
  type PileId,
  pileCards,
  type TablePile,
  tablePiles,
} from 'royal-rendezvous';
import { isKeyClick } from '../presses';
import { type Message, mark } from '../session/message';
import { getSession, type Session } from '../session/session';
import { Cards } from './Cards';
import { cardToDrag, type Drag, useDrags } from './drags';
import { Ending } from './Ending';
import { ARROWS, focusPile, pileBeside } from './focus';
import { drop, tap, targetsOf } from './handling';
import { animateSafely, fly, shake } from './motion';
import { Pile } from './Pile';

/**
 * Stops Chromium from treating a quick drag as a fling, which would swallow the next tap. React's listener is passive
 * and cannot.
 */
function preventFlings(table: HTMLElement): () => void {
  const prevent = (event: TouchEvent): void => event.preventDefault();
  table.addEventListener('touchmove', prevent, { passive: false });
  return () => table.removeEventListener('touchmove', prevent);
}

export function Table({ session, message }: { session: Session; message: Message }): ReactElement {
  const { game, previous, choice, remark } = session;
  const piles = tablePiles(game);
  const status = gameStatus(game);
  const [cursor, setCursor] = useState<PileId>('stock');
  const tabStop = piles.some(({ id }) => id === cursor) ? cursor : 'stock';

  const dropped = useRef<Drag | null>(null);
  const { held, handlersOf } = useDrags(piles, (pile, drag, covered) => {
    if (drag.isFar) drop(pile, covered);
    else tap(pile);
    // If the drop played the card, start its animation from the point where it was released.
    if (getSession().game !== game) dropped.current = drag;
  });
  const targets = held.flatMap(({ from }) => targetsOf(from));
  const marks = held.length > 0 ? mark(targets) : (message.marks ?? {});

  const movements = useMemo(() => movementsBetween(previous, game), [previous, game]);
  useLayoutEffect(() => {
    animateSafely(() => fly(movements, dropped.current));
    dropped.current = null;
  }, [movements]);

  useLayoutEffect(() => {
    const refused = remark?.refused && pileCards(game, remark.refused).at(-1);
    if (refused) animateSafely(() => shake(refused.id));
  }, [remark, game]);

  function onKeyDown(event: KeyboardEvent, from: TablePile): void {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const next = choice
      ? piles.find(({ id }) => marks[id] === 'lit' && id !== from.id)?.id
      : pileBeside(from, arrow, piles);
    if (next) focusPile(next);
  }

  return (
    <div className="felt">
      <section
        ref={preventFlings}
        className={`table ${status}`}
        aria-label="Table. Arrow keys move between the piles, and Enter plays."
      >
        <Cards piles={piles} movements={movements} held={held} />
        {piles.map((pile) => {
          const isPlayable = destinations(game, pile.id).length > 0;
          return (
            <Pile
              key={pile.id}
              pile={pile}
              data-means={`${pile.id} ${cardToDrag(pile)} ${pile.id === choice}`}
              className={['pile', marks[pile.id], isPlayable && 'playable'].filter(Boolean).join(' ')}
              aria-label={describePile(game, pile.id) + (isPlayable ? ', playable' : '')}
              tabIndex={pile.id === tabStop ? 0 : -1}
              onFocus={() => setCursor(pile.id)}
              onKeyDown={(event) => onKeyDown(event, pile)}
              onClick={({ nativeEvent }) => isKeyClick(nativeEvent) && tap(pile)}
              {...handlersOf(pile)}
            />
          );
        })}
        {status !== 'playing' && <Ending isWin={status === 'won'} />}
      </section>
    </div>
  );
}
