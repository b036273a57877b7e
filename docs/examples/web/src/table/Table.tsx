import {
  type KeyboardEvent,
  type ReactElement,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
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
import { type Message, mark } from '../session/message';
import type { Session } from '../session/session';
import { Cards } from './Cards';
import { Ending } from './Ending';
import { ARROWS, focusPile, pileBeside } from './focus';
import { cardToDrag, type Drag, pilesUnder } from './hand';
import { cancelChoice, drop, tap } from './handling';
import { fly, shake } from './motion';
import { type Offset, Pile } from './Pile';

/** Chromium takes a quick drag for a fling, and spends the next tap on stopping it. React's own listener is passive. */
function preventFlings(table: HTMLElement): () => void {
  const prevent = (event: TouchEvent): void => event.preventDefault();
  table.addEventListener('touchmove', prevent, { passive: false });
  return () => table.removeEventListener('touchmove', prevent);
}

export function Table({ session, message }: { session: Session; message: Message }): ReactElement {
  const { game, previous, topic, remark } = session;
  const piles = tablePiles(game);
  const status = gameStatus(game);
  const [cursor, setCursor] = useState<PileId>('stock');
  const tabStop = piles.some(({ id }) => id === cursor) ? cursor : 'stock';

  const [drags, setDrags] = useState<readonly Drag[]>([]);
  // Another finger may have moved a card away, or dealt over it. Then it is no longer in the hand.
  const held = drags.filter(({ from, card }) =>
    piles.some((pile) => pile.id === from && cardToDrag(pile) === card),
  );
  const targets = held.flatMap(({ from }): PileId[] =>
    from === 'stock' ? ['waste'] : destinations(game, from),
  );
  const marks = held.length > 0 ? mark(targets) : (message.marks ?? {});

  const movements = useMemo(() => movementsBetween(previous, game), [previous, game]);
  const dropped = useRef<Drag | null>(null);
  useLayoutEffect(() => {
    fly(movements, dropped.current);
    dropped.current = null;
  }, [movements]);

  useEffect(() => {
    const refused = remark?.refused && pileCards(game, remark.refused).at(-1);
    if (refused) shake(refused.id);
  }, [remark, game]);

  function carry(pile: TablePile, offset: Offset | null): void {
    setDrags((all) => {
      const card = all.find(({ from }) => from === pile.id)?.card ?? cardToDrag(pile);
      const others = all.filter(({ from }) => from !== pile.id);
      return offset && card ? [...others, { ...offset, from: pile.id, card }] : others;
    });
  }

  function letGo(pile: TablePile, offset: Offset): void {
    const card = drags.find(({ from }) => from === pile.id)?.card ?? cardToDrag(pile);
    if (!card || card !== cardToDrag(pile)) return;
    const drag = { ...offset, from: pile.id, card };
    if (drop(pile, pilesUnder(drag, piles))) dropped.current = drag;
  }

  function onKeyDown(event: KeyboardEvent, from: TablePile): void {
    if (event.key === 'Escape') cancelChoice();
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const next =
      topic.on === 'choice'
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
              className={['pile', marks[pile.id], isPlayable && 'playable'].filter(Boolean).join(' ')}
              aria-label={describePile(game, pile.id) + (isPlayable ? ', playable' : '')}
              tabIndex={pile.id === tabStop ? 0 : -1}
              onFocus={() => setCursor(pile.id)}
              onKeyDown={(event) => onKeyDown(event, pile)}
              onTap={() => tap(pile)}
              onCarry={(offset) => carry(pile, offset)}
              onDrop={(offset) => letGo(pile, offset)}
            />
          );
        })}
        {status !== 'playing' && <Ending isWin={status === 'won'} />}
      </section>
    </div>
  );
}
