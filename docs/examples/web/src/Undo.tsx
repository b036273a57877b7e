import { type ReactElement, useRef } from 'react';
import { isKeyClick } from './presses';
import { undo } from './session/moves';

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
      onPointerDown={({ button, pointerId, currentTarget }) => {
        // Release the implicit capture of a touch, or `pointerleave` would never fire when the finger slides off.
        currentTarget.releasePointerCapture(pointerId);
        if (button === 0) pointers.add(pointerId);
      }}
      onPointerLeave={({ pointerId }) => pointers.delete(pointerId)}
      onPointerUp={({ pointerId }) => pointers.delete(pointerId) && undo()}
      onClick={({ nativeEvent }) => isKeyClick(nativeEvent) && undo()}
    >
      Undo
    </button>
  );
}
