import type { Rank, RuleSet } from '../base/names.js';

/**
 * The definition of a rule set. `straight`, `odd` and `king` give the last rank of that kind of foundation. `king` is
 * `null` if the rule set has no king foundations. Even foundations always end on the Queen.
 */
export interface RuleRow {
  /** Identifies the rule set in share codes and in the neural network's inputs. It is from 0 to 7, and never changes. */
  readonly id: number;
  readonly label: string;
  readonly straight: Rank;
  readonly odd: Rank;
  readonly king: Rank | null;
  /** Whether a king foundation accepts its King only after the odd foundation of the same suit is complete. */
  readonly kingWaits: boolean;
}

/** The definitions of all rule sets. `rules.ts` compiles them into the form that the rest of the code uses. */
export const ROWS: Readonly<Record<RuleSet, RuleRow>> = {
  standard: { id: 0, label: 'Standard', straight: 12, odd: 13, king: 13, kingWaits: false },
  strict: { id: 1, label: 'Strict', straight: 12, odd: 13, king: 13, kingWaits: true },
  classic: { id: 2, label: 'Classic', straight: 13, odd: 13, king: null, kingWaits: false },
  pysol: { id: 3, label: 'PySolFC', straight: 13, odd: 11, king: 13, kingWaits: false },
};
