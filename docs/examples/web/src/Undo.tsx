import { type ReactElement, useRef } from 'react';
import { isKeyClick } from './presses';
import { undo } from './session/moves';

/** A finger that lifts within this distance of the button still presses it. */
const NEAR_PIXELS = 15;

/**
 * The Undo button. It uses pointer events, because browsers send no click for a finger that slides or for a second
 * finger.
 */
export function Undo({ isDisabled }: { isDisabled: boolean }): ReactElement {
  const pointers = useRef(new Set<number>()).current;
  return (
    <button
      type="button"
      className="undo"
      aria-disabled={isDisabled}
      aria-keyshortcuts="u"
      onPointerDown={({ button, pointerId }) => button === 0 && pointers.add(pointerId)}
      onPointerLeave={({ pointerId }) => pointers.delete(pointerId)}
      onPointerUp={({ pointerId, clientX: x, clientY: y, currentTarget }) => {
        // A touch sends its events to the button even after it has slid off, so check where it ended.
        const { left, right, top, bottom } = currentTarget.getBoundingClientRect();
        const distance = Math.max(left - x, x - right, top - y, y - bottom);
        if (pointers.delete(pointerId) && distance < NEAR_PIXELS) undo();
      }}
      onClick={({ nativeEvent }) => isKeyClick(nativeEvent) && undo()}
    >
      Undo
    </button>
  );
}
