import type { Rank, RuleSet } from '../base/names.js';

/**
 * A rule set as it is written down: the rank that ends each kind of foundation, or `null` for a kind that it
 * lacks. The even piles always end on the Queen.
 */
export interface RuleRow {
  /** Stands for the rule set in share codes and in the network. It may never change or be used again. */
  readonly id: number;
  readonly label: string;
  readonly straight: Rank;
  readonly odd: Rank;
  readonly king: Rank | null;
  /** Whether a king pile stays shut until its suit's odd pile is complete. */
  readonly kingWaits: boolean;
}

/** Only `rules.ts` reads these. All else takes the compiled rules from there. */
export const ROWS: Readonly<Record<RuleSet, RuleRow>> = {
  standard: { id: 0, label: 'Standard', straight: 12, odd: 13, king: 13, kingWaits: false },
  strict: { id: 1, label: 'Strict', straight: 12, odd: 13, king: 13, kingWaits: true },
  classic: { id: 2, label: 'Classic', straight: 13, odd: 13, king: null, kingWaits: false },
  pysol: { id: 3, label: 'PySolFC', straight: 13, odd: 11, king: 13, kingWaits: false },
};
