// Tracks the cards that are being dragged.
import { type ComponentProps, type PointerEvent, useEffect, useRef, useState } from 'react';
import type { PileId, TablePile } from 'royal-rendezvous';
import { elementOf } from './focus';

/** A card starts to follow the pointer once the pointer has moved this far. */
const LIFT_PIXELS = 8;
/** A card that is released within this distance of its start is not dropped on any pile, even if it overlaps one. */
const PUT_BACK_PIXELS = 32;
/** A card counts as dropped on a pile if at least this fraction of it overlaps the pile. */
const LEAST_COVER = 0.15;

/** A drag in progress. `x` and `y` are the distance moved from where it began. */
export interface Drag {
  readonly from: PileId;
  /** The id of the card that was picked up. */
  readonly card: string | undefined;
  readonly x: number;
  readonly y: number;
  /** Whether the card has ever been more than its own width from its start. If not, releasing it counts as a tap. */
  readonly isFar?: boolean;
}

/** The id of the card that a drag from this pile picks up. For the stock, that is the id of the card back. */
export function cardToDrag(pile: TablePile): string | undefined {
  if (pile.kind === 'stock') return pile.count > 0 ? 'back' : undefined;
  return pile.kind === 'foundation' ? undefined : pile.cards.at(-1)?.id;
}

/** The piles under a dragged card, sorted by how much of the card overlaps them, most first. */
function pilesUnder({ from, x, y }: Drag, piles: readonly TablePile[]): TablePile[] {
  const card = elementOf(from).getBoundingClientRect();
  return piles
    .map((pile) => {
      const { left, right, top, bottom } = elementOf(pile.id).getBoundingClientRect();
      const across = Math.min(card.right + x, right) - Math.max(card.left + x, left);
      const down = Math.min(card.bottom + y, bottom) - Math.max(card.top + y, top);
      return { pile, cover: (Math.max(0, across) * Math.max(0, down)) / (card.width * card.height) };
    })
    .filter(({ cover }) => cover >= LEAST_COVER && Math.hypot(x, y) >= PUT_BACK_PIXELS)
    .sort((a, b) => b.cover - a.cover)
    .map(({ pile }) => pile);
}

/** A hook that tracks drags. Each pointer is tracked separately, so several fingers can drag at once. */
export function useDrags(
  piles: readonly TablePile[],
  onRelease: (pile: TablePile, drag: Drag, covered: TablePile[]) => void,
): { held: Drag[]; handlersOf: (pile: TablePile) => ComponentProps<'button'> } {
  /** For each pointer id: where its press began. */
  const starts = useRef(new Map<number, Drag>()).current;
  const [lifted, setLifted] = useState<Record<number, Drag | undefined>>({});
  // A drag ends if its card is no longer on top of its pile, as when another finger has played it or dealt over it.
  const isThere = ({ from, card }: Drag): boolean =>
    piles.some((pile) => pile.id === from && cardToDrag(pile) === card);
  const held = Object.values(lifted).flatMap((drag) => (drag?.card && isThere(drag) ? drag : []));

  function dragOf({ pointerId, clientX, clientY }: PointerEvent): Drag | undefined {
    const start = starts.get(pointerId);
    if (!start) return undefined;
    const [x, y] = [clientX - start.x, clientY - start.y];
    const isFar = start.isFar || Math.hypot(x, y) > elementOf(start.from).offsetWidth;
    starts.set(pointerId, { ...start, isFar });
    return { ...start, x, y, isFar };
  }

  useEffect(() => {
    function cancelOnEscape(event: KeyboardEvent): void {
      if (event.key !== 'Escape' || starts.size === 0) return;
      // This Escape must not also close something in the panel.
      event.stopPropagation();
      starts.clear();
      setLifted({});
    }
    addEventListener('keydown', cancelOnEscape, { capture: true });
    return () => removeEventListener('keydown', cancelOnEscape, { capture: true });
  }, [starts]);

  const handlersOf = (pile: TablePile): ComponentProps<'button'> => ({
    onPointerDown({ button, pointerId, clientX, clientY, currentTarget }) {
      if (button !== 0 || held.some(({ from }) => from === pile.id && from !== 'stock')) return;
      currentTarget.setPointerCapture(pointerId);
      starts.set(pointerId, { from: pile.id, card: cardToDrag(pile), x: clientX, y: clientY });
    },
    onPointerMove(event) {
      const drag = dragOf(event);
      if (drag && (lifted[event.pointerId] || Math.hypot(drag.x, drag.y) >= LIFT_PIXELS))
        setLifted((all) => ({ ...all, [event.pointerId]: drag }));
    },
    onPointerUp(event) {
      const drag = dragOf(event);
      if (drag && isThere(drag)) onRelease(pile, drag, pilesUnder(drag, piles));
    },
    onLostPointerCapture({ pointerId }) {
      starts.delete(pointerId);
      setLifted(({ [pointerId]: _, ...others }) => others);
    },
  });
  return { held, handlersOf };
}
