import { type ReactElement, useRef } from 'react';
import { isKeyClick } from './presses';
import { undo } from './session/moves';

/** A browser sends no click for a finger that slides, or while another is down. A quick player does both. */
export function Undo({ isDisabled }: { isDisabled: boolean }): ReactElement {
  const pointers = useRef(new Set<number>()).current;
  return (
    <button
      type="button"
      className="undo"
      aria-disabled={isDisabled}
      aria-keyshortcuts="u"
      onPointerDown={({ button, pointerId, currentTarget }) => {
        // A finger is captured by default, and would then never leave the button.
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
