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
  type PileId,
  pileName,
  type Source,
  type TablePile,
  tablePiles,
  tapAction,
} from 'royal-rendezvous';
import { shortName } from './CardFace';
import { Cards } from './Cards';
import { notify, play } from './session';
import { useDrag } from './useDrag';
import { useForPosition } from './useForPosition';

interface Props {
  readonly game: GameState;
  readonly movements: readonly Movement[];
  readonly hinted: Action | undefined;
}

const ARROWS: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

const focus = (pile: PileId): void => document.querySelector<HTMLElement>(`[data-pile="${pile}"]`)?.focus();

/** The name by which hints call a pile, with its size or the card that it needs. */
function Label({ pile }: { pile: TablePile }): ReactElement {
  if (pile.kind === 'reserve')
    return <span className="label">{pileName(pile.id).replace('reserve ', '')}</span>;
  if (pile.kind !== 'foundation') return <span className="label">{`${pile.kind} ${pile.count}`}</span>;
  return (
    <span className="label cue">
      {pile.foundationKind}
      {pile.needed && <b className={pile.suit}>{pile.isShut ? 'shut' : shortName(pile.needed)}</b>}
    </span>
  );
}

export function Table({ game, movements, hinted }: Props): ReactElement {
  const piles = tablePiles(game);
  const status = gameStatus(game);
  const [cursor, setCursor] = useState<PileId>('stock');
  // A card that fits two piles waits here for the player's choice.
  const [chosen, setChoice] = useForPosition<Source>(game);

  function move(from: Source, to: FoundationId): boolean {
    const check = checkAction(game, moveToFoundation(from, to));
    if (check.ok) play(moveToFoundation(from, to));
    else notify(check.message);
    return check.ok;
  }

  /** A card goes to a pile that takes it, even if it covers more of another. */
  function drop(from: Source, covered: readonly string[]): boolean {
    const fits: string[] = destinations(game, from);
    const id = covered.find((each) => fits.includes(each)) ?? covered[0];
    const target = piles.find((pile) => pile.id === id);
    if (target?.kind === 'foundation') return move(from, target.id);
    if (target && target.id !== from)
      notify('Cards are played only to the foundations, in the top two rows.');
    return false;
  }
  const { drag, handlers, takeDrop } = useDrag(drop);

  function cancelChoice(): void {
    if (!chosen) return;
    setChoice(null);
    notify('');
    focus(chosen);
  }

  function tap(pile: TablePile): void {
    const fits = destinations(game, pile.id);
    if (pile.kind === 'foundation') {
      if (!chosen) notify(`The ${describePile(game, pile.id)}.`);
      else if (move(chosen, pile.id)) focus(chosen);
    } else if (pile.id === chosen) {
      cancelChoice();
    } else if (pile.kind !== 'stock' && fits.length > 1) {
      setChoice(pile.id);
      notify('That card fits two piles. Choose one of the glowing ones.');
      focus(fits[0]);
    } else {
      const result = tapAction(game, pile.id);
      setChoice(null);
      if (result.ok) play(result.action);
      else notify(result.message);
    }
  }

  function onKeyDown(event: KeyboardEvent, { row, column }: TablePile): void {
    if (event.key === 'Escape') cancelChoice();
    const [down, right] = ARROWS[event.key] ?? [];
    if (down === undefined) return;
    event.preventDefault();
    const isThatWay = (pile: TablePile): boolean =>
      down ? (pile.row - row) * down > 0 : pile.row === row && (pile.column - column) * right > 0;
    const [nearest] = piles
      .filter((pile) => (chosen ? lit.includes(pile.id) && pile.id !== cursor : isThatWay(pile)))
      .sort(
        (a, b) =>
          Math.abs(a.row - row) - Math.abs(b.row - row) ||
          Math.abs(a.column - column) - Math.abs(b.column - column),
      );
    if (nearest) focus(nearest.id);
  }

  const held = drag?.from ?? chosen;
  const hintedPiles: PileId[] = !hinted ? [] : hinted.type === 'deal' ? ['stock'] : [hinted.from, hinted.to];
  const lit: PileId[] = held ? destinations(game, held) : hintedPiles;
  const tabStop = piles.some(({ id }) => id === cursor) ? cursor : 'stock';

  return (
    <section
      className={`table ${status}`}
      aria-label="Table. Arrow keys move between the piles, and Enter plays."
    >
      <Cards piles={piles} movements={movements} drag={drag} takeDrop={takeDrop} />
      {piles.map((pile) => {
        const isSource = pile.kind === 'waste' || pile.kind === 'reserve';
        const isPlayable = isSource && destinations(game, pile.id).length > 0;
        const states = {
          pile: true,
          lit: lit.includes(pile.id),
          chosen: pile.id === chosen,
          source: isSource,
          playable: isPlayable,
          back: pile.kind === 'stock' && pile.count > 0,
        };
        return (
          <button
            key={pile.id}
            type="button"
            className={Object.entries(states)
              .flatMap(([name, isOn]) => (isOn ? name : []))
              .join(' ')}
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
            <Label pile={pile} />
          </button>
        );
      })}
      {status === 'lost' && <p className="banner">No move is left</p>}
    </section>
  );
}
