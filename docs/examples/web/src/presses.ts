// Ignores a press on a control that has only just changed, because the player cannot have seen it yet. Without this, the
// second half of a double tap would play the card that refills a reserve.
//
// This one guard covers every card, button and dialog. After each change of the page, it takes a snapshot of where each
// control is and what it means. A control's meaning is its `data-means` attribute, or else its text. A press is judged
// by its `timeStamp`, which is when the player made it. On a slow device, the page may handle it much later.

/** A player needs about this long to see a change. */
const NOTICE_MS = 333;
/** A change reaches the screen up to this long after the page has made it. */
const FRAME_MS = 20;
/** How many earlier snapshots are kept. */
const MAX_SNAPSHOTS = 50;
/** No browser treats a touch as a tap once the finger has moved this far. */
const MAX_TAP_PIXELS = 50;
const CONTROLS = 'button, label, .panel';

type Point = Pick<DOMPointReadOnly, 'x' | 'y'>;

/** A `pointerdown`. It has no `meaning` if the player cannot have seen the control. */
type Press = Point & Pick<PointerEvent, 'pointerId' | 'timeStamp'> & { readonly meaning?: string };

type Snapshot = readonly { readonly meaning: string; readonly box: DOMRect }[];

let present: Snapshot = [];
/** The earlier snapshots, each with the time at which it left the screen. */
let earlier: { readonly snapshot: Snapshot; time: number }[] = [];
/** For each pile's button: the time at which the last animated card arrives at it or leaves it. */
const flights = new WeakMap<Element, number>();
let keyClick: Event | undefined;

const meaningOf = (control: HTMLElement): string => control.dataset.means ?? control.textContent;

/** Whether a click came from the keyboard or a screen reader, rather than from a pointer. */
export const isKeyClick = (event: Event): boolean => event === keyClick;

function takeSnapshot(): void {
  // The old snapshot stays on the screen until the browser draws the next frame.
  const gone = { snapshot: present, time: Number.POSITIVE_INFINITY };
  requestAnimationFrame(() => Object.assign(gone, { time: performance.now() }));
  if (present.length > 0) earlier = [...earlier, gone].slice(-MAX_SNAPSHOTS);
  const dialog = document.querySelector('dialog[open]');
  const controls = [...(dialog ?? document).querySelectorAll<HTMLElement>(CONTROLS)];
  present = [
    { meaning: dialog?.ariaLabel ?? '', box: new DOMRect(0, 0, innerWidth, innerHeight) },
    ...controls.map((control) => ({ meaning: meaningOf(control), box: control.getBoundingClientRect() })),
  ];
}

function meaningAt({ x, y }: Point, snapshot = present): string | undefined {
  return snapshot.findLast(({ box }) => x >= box.left && x < box.right && y >= box.top && y < box.bottom)
    ?.meaning;
}

/** Whether the control at this point had been on the screen, unchanged, for long enough before the event. */
function wasSeen(point: Point, { target, timeStamp }: Event): boolean {
  const isTooLate = (time = Number.NEGATIVE_INFINITY): boolean => time > timeStamp - NOTICE_MS;
  const control = (target as Element).closest('button') ?? (target as Element);
  return (
    !isTooLate(flights.get(control)) &&
    earlier.every(({ snapshot, time }) => !isTooLate(time) || meaningAt(point, snapshot) === meaningAt(point))
  );
}

/**
 * Blocks presses on a pile whose card changes in `delayMs`, until the player can have seen it. The gold edge is hidden
 * until then.
 */
export function expectCard(pile: Element, delayMs: number): void {
  const time = Math.max(flights.get(pile) ?? 0, performance.now() + delayMs);
  const waitMs = time - performance.now() + NOTICE_MS + FRAME_MS;
  flights.set(pile, time);
  pile.setAttribute('data-unseen', '');
  const reveal = (): unknown => flights.get(pile) === time && pile.removeAttribute('data-unseen');
  requestAnimationFrame(() => setTimeout(reveal, waitMs));
}

function ignore(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

export function guardPresses(root: HTMLElement): void {
  const changes = { subtree: true, childList: true, attributeFilter: ['open', 'data-means'] };
  new MutationObserver(takeSnapshot).observe(root, changes);
  addEventListener('resize', takeSnapshot);

  /** The presses that are waiting for their clicks. On a slow page, several taps can end before the first click comes. */
  let presses: Press[] = [];
  let heldOn = '';

  function onPointerDown(event: PointerEvent): void {
    const isSeen = wasSeen(event, event);
    const { x, y, pointerId, timeStamp } = event;
    const meaning = isSeen ? meaningAt(event) : undefined;
    if (event.button === 0) presses.push({ x, y, pointerId, timeStamp, meaning });
    if (!isSeen) ignore(event);
  }

  // A finger that has dragged gets no click, so its press must not wait for one.
  function onPointerUp({ x, y, pointerId, pointerType }: PointerEvent): void {
    const hasDragged = (press: Press): boolean =>
      press.pointerId === pointerId && Math.hypot(x - press.x, y - press.y) > MAX_TAP_PIXELS;
    if (pointerType === 'touch') presses = presses.filter((press) => !hasDragged(press));
  }

  function onClick(event: MouseEvent): void {
    // A click is from the keyboard if its `detail` is 0. Firefox's accessibility click has `detail` 1, but no
    // `pointerdown` before it.
    const began = event.detail > 0 && presses.findLast(({ timeStamp }) => timeStamp <= event.timeStamp);
    presses = presses.filter((press) => press !== began);
    if (!began) keyClick = event;
    const { x, y, width, height } = (event.target as Element).getBoundingClientRect();
    const centre = { x: x + width / 2, y: y + height / 2 };
    if (began ? began.meaning !== meaningAt(began) : !wasSeen(centre, event)) ignore(event);
  }

  // Ignore the auto-repeat of a held Enter key once the focused control has changed its meaning.
  function onKeyDown(event: KeyboardEvent): void {
    const meaning = meaningOf(event.target as HTMLElement);
    if (!event.repeat) heldOn = meaning;
    else if (event.key === 'Enter' && meaning !== heldOn) ignore(event);
  }

  addEventListener('pointerdown', onPointerDown, { capture: true });
  addEventListener('pointerup', onPointerUp, { capture: true });
  addEventListener('click', onClick, { capture: true });
  addEventListener('keydown', onKeyDown, { capture: true });
}
