import {
  type CSSProperties,
  type KeyboardEvent,
  type ReactElement,
  useEffect,
  useMemo,
  useState,
} from 'react';
import {
  cardParts,
  describePile,
  destinations,
  gameStatus,
  movementsBetween,
  type PileId,
  pileCards,
  pileName,
  type TablePile,
  tablePiles,
} from 'royal-rendezvous';
import type { Session } from '../games/session';
import { type Message, mark, namesReserve } from '../panel/message';
import { shortName } from './CardFace';
import { Cards } from './Cards';
import { Celebration } from './Celebration';
import { ARROWS, focusPile, pileBeside } from './focus';
import { cancelChoice, chosenSource, drop, tap } from './handling';
import { shake } from './motion';
import { useDrag } from './useDrag';

/** It stands under its pile, clear of every card. */
function Label({ pile, showsNumbers }: { pile: TablePile; showsNumbers: boolean }): ReactElement | null {
  if (pile.kind === 'reserve')
    return showsNumbers ? (
      <span className="label number">{pileName(pile.id).replace('reserve ', '')}</span>
    ) : null;
  if (pile.kind !== 'foundation') return <span className="label">{`${pile.kind} ${pile.count}`}</span>;
  return (
    <span className="label cue">
      {pile.foundationKind}
      {pile.needed && (
        <b className={cardParts(pile.needed).color}>{pile.isShut ? 'shut' : shortName(pile.needed)}</b>
      )}
    </span>
  );
}

export function Table({
  session: { game, previous, attention },
  message,
}: {
  session: Session;
  message: Message;
}): ReactElement {
  const piles = tablePiles(game);
  const status = gameStatus(game);
  const movements = useMemo(() => movementsBetween(previous, game), [previous, game]);
  const [cursor, setCursor] = useState<PileId>('stock');
  const { drag, handlers, takeDrop } = useDrag(drop);
  const marks = drag ? mark(destinations(game, drag.from)) : (message.marks ?? {});
  const tabStop = piles.some(({ id }) => id === cursor) ? cursor : 'stock';

  useEffect(() => {
    const refused =
      attention?.on === 'note' && attention.refused && pileCards(game, attention.refused).at(-1);
    if (refused) shake(refused.id);
  }, [attention, game]);

  function onKeyDown(event: KeyboardEvent, from: TablePile): void {
    if (event.key === 'Escape') cancelChoice();
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const next = chosenSource()
      ? piles.find(({ id }) => marks[id] === 'lit' && id !== from.id)
      : pileBeside(from, arrow, piles);
    if (next) focusPile(next.id);
  }

  return (
    <div className="felt">
      <section
        className={`table ${status}`}
        aria-label="Table. Arrow keys move between the piles, and Enter plays."
      >
        <Cards piles={piles} movements={movements} drag={drag} takeDrop={takeDrop} />
        {piles.map((pile) => {
          const isSource = pile.kind === 'waste' || pile.kind === 'reserve';
          const isPlayable = isSource && destinations(game, pile.id).length > 0;
          const classes = [
            'pile',
            marks[pile.id],
            isSource && 'source',
            isPlayable && 'playable',
            pile.kind === 'stock' && pile.count > 0 && 'back',
          ];
          return (
            <button
              key={pile.id}
              type="button"
              className={classes.filter(Boolean).join(' ')}
              style={{ '--row': pile.row, '--column': pile.column } as CSSProperties}
              data-pile={pile.id}
              data-repeats={pile.kind === 'stock' || undefined}
              aria-label={describePile(game, pile.id) + (isPlayable ? ', playable' : '')}
              tabIndex={pile.id === tabStop ? 0 : -1}
              onFocus={() => setCursor(pile.id)}
              onClick={() => tap(pile)}
              onKeyDown={(event) => onKeyDown(event, pile)}
              {...(isSource && handlers(pile.id))}
            >
              <Label pile={pile} showsNumbers={namesReserve(message)} />
            </button>
          );
        })}
        {status === 'won' && <Celebration />}
      </section>
    </div>
  );
}
