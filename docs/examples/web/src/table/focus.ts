import type { PileId, TablePile } from 'royal-rendezvous';

export const elementOf = (pile: PileId): HTMLElement =>
  document.querySelector(`[data-pile="${pile}"]`) as HTMLElement;

export const focusPile = (pile: PileId): void => elementOf(pile).focus();

/** Moves the keyboard focus to the pile that last had it. */
export const focusTable = (): void =>
  document.querySelector<HTMLElement>('[data-pile][tabindex="0"]')?.focus();

export const ARROWS: Record<string, [down: number, right: number] | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** The nearest pile on the screen in the direction of an arrow key. */
export function pileBeside(
  from: TablePile,
  [down, right]: [number, number],
  piles: readonly TablePile[],
): PileId | undefined {
  const start = elementOf(from.id).getBoundingClientRect();
  return piles
    .map(({ id }) => {
      const place = elementOf(id).getBoundingClientRect();
      const [x, y] = [place.x - start.x, place.y - start.y];
      return { id, ahead: x * right + y * down, aside: Math.abs(x * down + y * right) };
    })
    .filter(({ ahead, aside }) => ahead > 0 && (down !== 0 || aside < start.height / 2))
    .sort((a, b) => a.ahead - b.ahead || a.aside - b.aside)[0]?.id;
}
