import type { RuleSet } from '../base/names.js';
import { type PackedCard, pack } from '../cards/packed.js';
import { FOUNDATIONS } from '../rules/piles.js';
import type { Table } from './state.js';

/** The face-up cards as numbers. The search takes a table in this form, from a game or from a simulator. */
export interface PackedTable {
  readonly rules: RuleSet;
  /** By foundation: the number of cards on it. */
  readonly heights: ArrayLike<number>;
  /** An empty reserve has `NO_CARD`. */
  readonly reserves: readonly PackedCard[] | Int32Array;
  /** From the bottom up. */
  readonly waste: readonly PackedCard[] | Int32Array;
}

export function packTable({ rules, foundations, reserves, waste }: Table): PackedTable {
  return {
    rules,
    // A pile that the rule set lacks may be left out.
    heights: FOUNDATIONS.map((pile) => foundations[pile]?.length ?? 0),
    reserves: reserves.map(pack),
    waste: waste.map(pack),
  };
}
