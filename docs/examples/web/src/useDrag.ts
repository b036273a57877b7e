import { type DOMAttributes, useCallback, useRef, useState } from 'react';
import type { PileId, Source } from 'royal-rendezvous';

/** A card in the hand, and how far it is from its pile. */
export interface Drag {
  readonly from: Source;
  readonly x: number;
  readonly y: number;
}

/** A pointer that moves less than this has tapped. */
const TAP_RADIUS = 8;

interface Dragging {
  readonly drag: Drag | null;
  readonly handlers: (from: Source) => DOMAttributes<HTMLElement>;
  readonly takeDrop: () => Drag | null;
}

/** Dragging by mouse, finger or pen. `onDrop` says whether it took the card. */
export function useDrag(onDrop: (from: Source, to: PileId) => boolean): Dragging {
  const [drag, setDrag] = useState<Drag | null>(null);
  const press = useRef<{ x: number; y: number } | null>(null);
  const hasMoved = useRef(false);
  const drop = useRef<Drag | null>(null);

  const takeDrop = useCallback(() => {
    const taken = drop.current;
    drop.current = null;
    return taken;
  }, []);

  const handlers = (from: Source): DOMAttributes<HTMLElement> => ({
    onPointerDown(event) {
      if (event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      press.current = { x: event.clientX, y: event.clientY };
      hasMoved.current = false;
    },
    onPointerMove(event) {
      if (!press.current) return;
      const [x, y] = [event.clientX - press.current.x, event.clientY - press.current.y];
      hasMoved.current ||= Math.hypot(x, y) > TAP_RADIUS;
      if (hasMoved.current) setDrag({ from, x, y });
    },
    onPointerUp(event) {
      const under = document.elementFromPoint(event.clientX, event.clientY);
      const to = under?.closest<HTMLElement>('[data-pile]')?.dataset.pile as PileId | undefined;
      if (hasMoved.current && to && to !== from && onDrop(from, to)) drop.current = drag;
    },
    onLostPointerCapture() {
      press.current = null;
      setDrag(null);
    },
    // A drag ends in a click, which is no tap. A click from the keyboard has no detail.
    onClickCapture(event) {
      if (hasMoved.current && event.detail > 0) event.stopPropagation();
    },
  });
  return { drag, handlers, takeDrop };
}
