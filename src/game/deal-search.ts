import { fail } from '../base/errors.js';
import type { OptionNames } from '../base/options.js';
import type { Work } from '../base/work.js';
import { parseSeed, randomSeed, type Seed, seedAfter } from '../cards/seed.js';
import { readVariant, VARIANT_OPTIONS, type VariantOptions } from '../rules/variant.js';
import { createGame } from './create.js';
import type { GameState } from './state.js';

/** Options for searching through deal numbers. */
export interface DealSearchOptions extends VariantOptions {
  /** The first deal number to try. The default is a random one. */
  readonly from?: Seed | undefined;
}

export const DEAL_SEARCH_OPTIONS: OptionNames<DealSearchOptions> = { from: true, ...VARIANT_OPTIONS };

/**
 * The search gives up after this many deals. In a game with few reserves, the deals that the caller wants, such as
 * winnable ones, may be too rare to find.
 */
const MAX_TRIES = 1000;

/**
 * Tries consecutive deal numbers, and returns the first one whose game satisfies `passes`.
 *
 * `nodes` estimates the cost of one call of `passes`. (A node is our unit of work, about a microsecond.) The generator
 * yields this cost after each failed try, so that an asynchronous caller knows when to pause for the event loop.
 */
export function* findDeal(
  options: DealSearchOptions,
  nodes: number,
  passes: (game: GameState) => boolean,
): Work<string> {
  const variant = readVariant(options);
  const first = options.from === undefined ? randomSeed() : parseSeed(options.from);
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const seed = seedAfter(first, tries);
    if (passes(createGame({ ...variant, seed }))) return seed;
    yield nodes;
  }
  const message = `None of ${MAX_TRIES} deals is of that kind. Try more reserves.`;
  fail('no-deal-found', message, { most: MAX_TRIES });
}
