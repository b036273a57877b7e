import { type CSSProperties, type KeyboardEvent, type ReactElement, useState } from 'react';
import {
  type Action,
  checkAction,
  describePile,
  destinations,
  type FoundationId,
  type GameState,
  gameStatus,
  type Movement,
  moveToFoundation,
  neededCard,
  type PileId,
  type Source,
  tableLayout,
  tapAction,
} from 'royal-rendezvous';
import { shortName } from './CardFace';
import { Cards } from './Cards';
import { useDrag } from './useDrag';
import { useForPosition } from './useForPosition';
import type { Command } from './useGame';

interface Props {
  readonly game: GameState;
  readonly movements: readonly Movement[];
  readonly hinted: Action | undefined;
  readonly send: (command: Command) => void;
}

const ARROWS: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

const focus = (pile: PileId): void => document.querySelector<HTMLElement>(`[data-pile="${pile}"]`)?.focus();

export function Table({ game, movements, hinted, send }: Props): ReactElement {
  const places = tableLayout(game.rules);
  const [cursor, setCursor] = useState<PileId>('stock');
  // A card that fits two piles waits here for the player's choice.
  const [chosen, setChoice] = useForPosition<Source>(game);

  function move(from: Source, to: PileId): boolean {
    const action = moveToFoundation(from, to as FoundationId);
    const check = checkAction(game, action);
    if (check.ok) send(action);
    else
      send({ notice: check.code === 'no-such-pile' ? 'Cards go only to the foundations.' : check.message });
    return check.ok;
  }
  const { drag, handlers, takeDrop } = useDrag(move);

  function cancelChoice(): void {
    if (!chosen) return;
    setChoice(null);
    send({ notice: '' });
    focus(chosen);
  }

  function tap(pile: PileId): void {
    const fits = destinations(game, pile);
    if (pile in game.foundations) {
      if (!chosen) send({ notice: `The ${describePile(game, pile)}.` });
      else if (move(chosen, pile)) focus(chosen);
    } else if (pile === chosen) {
      cancelChoice();
    } else if (fits.length > 1) {
      setChoice(pile as Source);
      send({ notice: 'That card fits two piles. Choose one of the glowing ones.' });
      focus(fits[0]);
    } else {
      const result = tapAction(game, pile as Source | 'stock');
      setChoice(null);
      send(result.ok ? result.action : { notice: result.message });
    }
  }

  function onKeyDown(event: KeyboardEvent, row: number, column: number): void {
    if (event.key === 'Escape') cancelChoice();
    const [down, right] = ARROWS[event.key] ?? [];
    if (down === undefined) return;
    event.preventDefault();
    const nearest = places
      .filter((place) => (chosen ? lit.includes(place.pile) : place.row === row + down))
      .filter((place) => (chosen ? place.pile !== cursor : down !== 0 || (place.column - column) * right > 0))
      .sort((a, b) => Math.abs(a.column - column) - Math.abs(b.column - column));
    if (nearest[0]) focus(nearest[0].pile);
  }

  const held = drag?.from ?? chosen;
  const hintedPiles: PileId[] = !hinted ? [] : hinted.type === 'deal' ? ['stock'] : [hinted.from, hinted.to];
  const lit: PileId[] = held ? destinations(game, held) : hintedPiles;
  const tabStop = places.some(({ pile }) => pile === cursor) ? cursor : 'stock';

  return (
    <section
      className={`table ${gameStatus(game)}`}
      aria-label="Table. Arrow keys move between the piles, and Enter plays."
    >
      <Cards game={game} movements={movements} drag={drag} takeDrop={takeDrop} />
      {places.map(({ pile, row, column }) => {
        const needed = neededCard(game, pile);
        const isSource = pile !== 'stock' && !(pile in game.foundations);
        const isPlayable = isSource && destinations(game, pile).length > 0;
        const states = {
          lit: lit.includes(pile),
          chosen: pile === chosen,
          source: isSource,
          playable: isPlayable,
          back: pile === 'stock' && game.stock.length > 0,
        };
        return (
          <button
            key={pile}
            type="button"
            className={['pile', ...Object.entries(states).flatMap(([name, isOn]) => (isOn ? name : []))].join(
              ' ',
            )}
            style={{ '--row': row, '--column': column } as CSSProperties}
            data-pile={pile}
            aria-label={describePile(game, pile) + (isPlayable ? ', playable' : '')}
            tabIndex={pile === tabStop ? 0 : -1}
            onFocus={() => setCursor(pile)}
            onClick={() => tap(pile)}
            onKeyDown={(event) => onKeyDown(event, row, column)}
            {...(isSource && handlers(pile as Source))}
          >
            {needed && <span className={`cue ${needed.suit}`}>{shortName(needed)}</span>}
            {pile === 'stock' && <span className="count">{game.stock.length}</span>}
          </button>
        );
      })}
    </section>
  );
}
