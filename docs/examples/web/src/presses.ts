// A press means what the player saw. If what lies under it has just changed, or is still on its way, it does nothing.
// This is the one guard for every card, button and dialog. A control says what it is in `data-means`, or by its text.

/** About as long as it takes to see a change. */
const NOTICE_MS = 333;
const CONTROLS = 'button, label, .panel';

interface Point {
  readonly x: number;
  readonly y: number;
}

type Screen = readonly { readonly meaning: string; readonly box: DOMRect }[];

let screen: Screen = [];
/** The screens that have just gone, and when each went. */
let past: { readonly screen: Screen; readonly time: number }[] = [];
/** When a flying card last arrives at a control, or leaves it. */
const flights = new WeakMap<Element, number>();

const isRecent = (time = Number.NEGATIVE_INFINITY): boolean => performance.now() < time + NOTICE_MS;
const meaningOf = (control: HTMLElement): string => control.dataset.means ?? control.textContent;

function look(): void {
  if (screen.length > 0)
    past = [...past.filter(({ time }) => isRecent(time)), { screen, time: performance.now() }];
  const dialog = document.querySelector('dialog[open]');
  const controls = [...(dialog ?? document).querySelectorAll<HTMLElement>(CONTROLS)];
  screen = [
    { meaning: dialog?.ariaLabel ?? '', box: new DOMRect(0, 0, innerWidth, innerHeight) },
    ...controls.map((control) => ({ meaning: meaningOf(control), box: control.getBoundingClientRect() })),
  ];
}

function meaningAt({ x, y }: Point, shown = screen): string | undefined {
  return shown.findLast(({ box }) => x >= box.left && x < box.right && y >= box.top && y < box.bottom)
    ?.meaning;
}

function wasSeen(point: Point, target: Element): boolean {
  const isSame = (each: (typeof past)[0]): boolean => meaningAt(point, each.screen) === meaningAt(point);
  return (
    !isRecent(flights.get(target.closest('button') ?? target)) &&
    past.every((each) => !isRecent(each.time) || isSame(each))
  );
}

export function expectCard(control: Element, delayMs: number): void {
  flights.set(control, Math.max(flights.get(control) ?? 0, performance.now() + delayMs));
}

function ignore(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

export function guardPresses(root: HTMLElement): void {
  const changes = { subtree: true, childList: true, attributeFilter: ['open', 'data-means'] };
  new MutationObserver(look).observe(root, changes);
  addEventListener('resize', look);

  /** Where the pointer last went down, and on what. It is `null` if that had not been seen. */
  let press: (Point & { readonly meaning?: string }) | null = null;
  let heldOn = '';

  addEventListener(
    'pointerdown',
    (event) => {
      const { x, y } = event;
      press = wasSeen(event, event.target as Element) ? { x, y, meaning: meaningAt(event) } : null;
      if (!press) ignore(event);
    },
    true,
  );
  addEventListener(
    'click',
    (event) => {
      const target = event.target as Element;
      const { x, y, width, height } = target.getBoundingClientRect();
      // A click with no count comes from a key, or from a screen reader.
      const counts =
        event.detail === 0
          ? wasSeen({ x: x + width / 2, y: y + height / 2 }, target)
          : press && press.meaning === meaningAt(press);
      if (!counts) ignore(event);
    },
    true,
  );
  // A held key is one press, which goes on only as long as its control stays what it was.
  addEventListener(
    'keydown',
    (event) => {
      const meaning = meaningOf(event.target as HTMLElement);
      if (!event.repeat) heldOn = meaning;
      else if (event.key === 'Enter' && meaning !== heldOn) ignore(event);
    },
    true,
  );
}
