import type { MouseEvent } from 'react';

/** Nobody sees a new card and taps it sooner than this. A double click is quicker. */
const DOUBLE_CLICK_MS = 200;
const SAME_PLACE_PIXELS = 12;

let last = { time: Number.NEGATIVE_INFINITY, x: 0, y: 0, button: null as Element | null };

/**
 * The first click of a double click may put another card or button under the pointer, so the second is dropped. A
 * button that is marked as repeating, such as the stock, takes them all.
 */
export function dropDoubleClick(event: MouseEvent): void {
  // A click from the keyboard has no detail.
  if (event.detail === 0) return;
  const button = (event.target as Element).closest('button');
  const isQuick = event.timeStamp - last.time < DOUBLE_CLICK_MS;
  const isSamePlace = Math.hypot(event.clientX - last.x, event.clientY - last.y) < SAME_PLACE_PIXELS;
  const repeats = button !== null && button === last.button && button.dataset.repeats;
  if (isQuick && isSamePlace && !repeats) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    last = { time: event.timeStamp, x: event.clientX, y: event.clientY, button };
  }
}
