import type { PileId, TablePile } from 'royal-rendezvous';

export const elementOf = (pile: PileId): HTMLElement | null =>
  document.querySelector(`[data-pile="${pile}"]`);

export const focusPile = (pile: PileId): void => elementOf(pile)?.focus();

/** Gives the focus to the pile that had it last. */
export const focusTable = (): void =>
  document.querySelector<HTMLElement>('[data-pile][tabindex="0"]')?.focus();

export const ARROWS: Record<string, [rows: number, columns: number] | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** The nearest pile in the direction of an arrow. */
export function pileBeside(
  { row, column }: TablePile,
  [down, right]: [number, number],
  piles: readonly TablePile[],
): TablePile | undefined {
  return piles
    .filter((pile) =>
      down ? (pile.row - row) * down > 0 : pile.row === row && (pile.column - column) * right > 0,
    )
    .sort(
      (a, b) =>
        Math.abs(a.row - row) - Math.abs(b.row - row) ||
        Math.abs(a.column - column) - Math.abs(b.column - column),
    )[0];
}
