import { type DOMAttributes, useCallback, useRef, useState } from 'react';
import type { Source } from 'royal-rendezvous';

/** A card in the hand, and how far it is from its pile. */
export interface Drag {
  readonly from: Source;
  readonly x: number;
  readonly y: number;
}

/** A pointer that never strays this many pixels has tapped. */
const TAP_RADIUS = 14;
/** A dropped card counts as on a pile when it covers this share of it. */
const LEAST_COVER = 0.2;

/** The piles under a card that has been moved from its own, the most covered first. */
function pilesUnder(own: Element, { x, y }: Drag): string[] {
  const { left, top, width, height } = own.getBoundingClientRect();
  return [...document.querySelectorAll<HTMLElement>('[data-pile]')]
    .map((pile) => {
      const place = pile.getBoundingClientRect();
      const [across, down] = [
        1 - Math.abs(left + x - place.left) / width,
        1 - Math.abs(top + y - place.top) / height,
      ];
      return { id: pile.dataset.pile ?? '', cover: Math.max(0, across) * Math.max(0, down) };
    })
    .filter(({ cover }) => cover >= LEAST_COVER)
    .sort((a, b) => b.cover - a.cover)
    .map(({ id }) => id);
}

interface Dragging {
  readonly drag: Drag | null;
  readonly handlers: (from: Source) => DOMAttributes<HTMLElement>;
  readonly takeDrop: () => Drag | null;
}

/** Dragging by mouse, finger or pen. `onDrop` says whether it took the card. */
export function useDrag(onDrop: (from: Source, covered: readonly string[]) => boolean): Dragging {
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
      if (!press.current || !hasMoved.current) return;
      const last = { from, x: event.clientX - press.current.x, y: event.clientY - press.current.y };
      drop.current = last;
      if (!onDrop(from, pilesUnder(event.currentTarget, last))) drop.current = null;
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
