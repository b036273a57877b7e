// The cards that are being dragged.
import { type ComponentProps, type PointerEvent, useEffect, useRef, useState } from 'react';
import type { PileId, TablePile } from 'royal-rendezvous';
import { elementOf } from './focus';

/** A card follows a pointer that has moved this far. */
const LIFT_PIXELS = 8;
/** A card that is let go closer than this to its own pile has been put back, even if it overlaps the next pile. */
const PUT_BACK_PIXELS = 32;
/** A dropped card counts as on a pile when this share of it lies there. */
const LEAST_COVER = 0.15;

/** A press on a pile, and how far it has come. */
export interface Drag {
  readonly from: PileId;
  /** The id of the card that was picked up. */
  readonly card: string | undefined;
  readonly x: number;
  readonly y: number;
  /** Whether the card has been its own width away at any time. Until then, a release is a tap. */
  readonly isFar?: boolean;
}

/** What a drag from this pile picks up. The stock's top card has no id to show. */
export function cardToDrag(pile: TablePile): string | undefined {
  if (pile.kind === 'stock') return pile.count > 0 ? 'back' : undefined;
  return pile.kind === 'foundation' ? undefined : pile.cards.at(-1)?.id;
}

/** The piles that a card is dropped on, the most covered first. */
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

/** Follows each pointer by itself, so that fingers do not disturb each other. */
export function useHand(
  piles: readonly TablePile[],
  onRelease: (pile: TablePile, drag: Drag, covered: TablePile[]) => void,
): { held: Drag[]; handlersOf: (pile: TablePile) => ComponentProps<'button'> } {
  /** Where each pointer went down. */
  const starts = useRef(new Map<number, Drag>()).current;
  const [lifted, setLifted] = useState<Record<number, Drag | undefined>>({});
  // Another finger may have moved a card away, or dealt over it. Then it is no longer in the hand.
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
