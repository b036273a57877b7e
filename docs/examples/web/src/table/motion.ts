import type { Movement } from 'royal-rendezvous';
import { elementOf } from './focus';
import type { Drag } from './useDrag';

const FLIGHT_MS = 240;
const LONGEST_SHOW_MS = 1400;
const SHAKE_MS = 320;
/** Above every card that lies still. */
const IN_THE_AIR = 500;

const isStill = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;
const cardElement = (id: string): Element | null => document.querySelector(`[data-card="${id}"]`);

/** React has put each card where it ends up. This flies it there from where its first movement began. */
export function fly(movements: readonly Movement[], drop: Drag | null): void {
  if (isStill()) return;
  const gap = Math.min(FLIGHT_MS / 2, LONGEST_SHOW_MS / movements.length);
  const flown = new Set<string>();
  for (const [index, { card, from }] of movements.entries()) {
    const [element, start] = [cardElement(card.id), elementOf(from)?.getBoundingClientRect()];
    if (!element || !start || flown.has(card.id)) continue;
    flown.add(card.id);
    for (const running of element.getAnimations({ subtree: true })) running.cancel();
    const end = element.getBoundingClientRect();
    const { x, y } = index === 0 && drop ? drop : { x: 0, y: 0 };
    const zIndex = IN_THE_AIR - index;
    const timing = {
      duration: FLIGHT_MS,
      delay: index * gap,
      easing: 'ease-out',
      fill: 'backwards',
    } as const;
    element.animate(
      { translate: [`${start.x + x - end.x}px ${start.y + y - end.y}px`, '0 0'], zIndex: [zIndex, zIndex] },
      timing,
    );
    if (from !== 'stock') continue;
    // A flip: the card narrows to its edge with its back showing, and widens again face up.
    element.animate({ scale: ['1 1', '0 1', '1 1'] }, { ...timing, id: 'flip' });
    element.animate(
      { opacity: [1, 1, 0, 0], offset: [0, 0.5, 0.5, 1] },
      { ...timing, pseudoElement: '::after' },
    );
  }
}

export function shake(cardId: string): void {
  if (isStill()) return;
  cardElement(cardId)?.animate(
    { translate: ['0', '-8%', '8%', '-5%', '5%', '0'] },
    { duration: SHAKE_MS, id: 'shake' },
  );
}
