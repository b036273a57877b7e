import type { RuleSet } from '../base/names.js';
import { type PackedCard, pack } from '../cards/packed.js';
import { FOUNDATIONS } from '../rules/piles.js';
import type { Table } from './state.js';

/** The face-up cards as numbers. This is the search's input, and can be built from a game or from a simulator. */
export interface PackedTable {
  readonly rules: RuleSet;
  /** The number of cards on each foundation, indexed like `FOUNDATIONS`. */
  readonly heights: ArrayLike<number>;
  /** The card in each reserve, or `NO_CARD` if the reserve is empty. */
  readonly reserves: readonly PackedCard[] | Int32Array;
  /** The cards in the waste, from the bottom up. */
  readonly waste: readonly PackedCard[] | Int32Array;
}

export function packTable({ rules, foundations, reserves, waste }: Table): PackedTable {
  return {
    rules,
    // A game may omit a foundation that its rule set does not have.
    heights: FOUNDATIONS.map((pile) => foundations[pile]?.length ?? 0),
    reserves: reserves.map(pack),
    waste: waste.map(pack),
  };
}
