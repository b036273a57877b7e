import type { Movement, PileId } from 'royal-rendezvous';
import { expectCard } from '../presses';
import type { Drag } from './drags';
import { elementOf } from './focus';

const FLIGHT_MS = 240;
/**
 * The delay between the animations of consecutive actions. It is long enough for one card to land before the next
 * moves.
 */
const ACTION_MS = 380;
const LONGEST_SHOW_MS = 1600;
/** The maximum length of an undo animation. It is short because an undo reveals nothing new. */
const LONGEST_REWIND_MS = 400;
const SHAKE_MS = 320;
/** The z-index of a moving card, which is above all the others. */
const MOVING_Z_INDEX = 500;

const isStill = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;
const cardElement = (id: string): Element | null => document.querySelector(`[data-card="${id}"]`);

/**
 * Runs an animation, and logs any error in it rather than throwing. The table is drawn correctly without the animation.
 */
export function animateSafely(animate: () => void): void {
  try {
    animate();
  } catch (error) {
    console.warn(error);
  }
}

/**
 * Animates card movements. React has already drawn each card at its destination, so this animates an offset back to
 * zero.
 */
export function fly(movements: readonly Movement[], drop: Drag | null): void {
  // Group the movements by action, so that each group starts together. Step numbers alone are not enough, because a
  // list that undoes and then plays has the same step twice.
  const firsts = movements.filter(({ step }, at) => step !== movements[at - 1]?.step);
  const isRewind = firsts[1]?.step < firsts[0]?.step;
  const longestMs = isRewind ? LONGEST_REWIND_MS : LONGEST_SHOW_MS;
  const gap = isStill() ? 0 : Math.min(ACTION_MS, longestMs / firsts.length);
  let actions = 0;
  const timed = movements.map((each) => ({
    ...each,
    start: gap * (firsts.includes(each) ? actions++ : actions - 1),
  }));
  for (const { from, to, start } of timed)
    for (const pile of [from, to].filter((id) => /^(waste|reserve)/.test(id)))
      expectCard(elementOf(pile), start);
  if (isStill()) return;

  for (const id of new Set(movements.map(({ card }) => card.id))) {
    const element = cardElement(id);
    if (!element) continue;
    const legs = timed.filter(({ card }) => card.id === id);
    const starts = legs.map(({ start }) => start);
    const duration = starts[legs.length - 1] + FLIGHT_MS;
    const home = elementOf(legs[legs.length - 1].to).getBoundingClientRect();
    const over = (pile: PileId, { x, y } = { x: 0, y: 0 }): string => {
      const place = elementOf(pile).getBoundingClientRect();
      return `${place.x + x - home.x}px ${place.y + y - home.y}px`;
    };
    const zIndex = MOVING_Z_INDEX - timed.indexOf(legs[0]);
    const frames = legs.flatMap((leg, at): Keyframe[] => {
      const landing = Math.min(starts[at] + FLIGHT_MS, starts[at + 1] ?? duration);
      const from = over(leg.from, leg === timed[0] && drop ? drop : undefined);
      return [
        { offset: starts[at] / duration, translate: from, zIndex, easing: 'ease-out' },
        { offset: landing / duration, translate: over(leg.to), zIndex },
      ];
    });
    for (const running of element.getAnimations({ subtree: true })) running.cancel();
    element.animate([{ ...frames[0], offset: 0 }, ...frames], { duration });
    if (legs[0].from === 'stock') flip(element, starts[0]);
  }
}

/** Animates a card turning over: it narrows with its back showing, and then widens with its face showing. */
function flip(card: Element, delay: number): void {
  const timing = { duration: FLIGHT_MS, delay, fill: 'backwards' } as const;
  card.animate({ scale: ['1 1', '0 1', '1 1'] }, { ...timing, id: 'flip' });
  card.animate({ opacity: [1, 1, 0, 0], offset: [0, 0.5, 0.5, 1] }, { ...timing, pseudoElement: '::after' });
}

export function shake(cardId: string): void {
  if (isStill()) return;
  cardElement(cardId)?.animate(
    { translate: ['0', '-8%', '8%', '-5%', '5%', '0'] },
    { duration: SHAKE_MS, id: 'shake' },
  );
}
