import { fail } from '../base/errors.js';
import type { OptionNames } from '../base/options.js';
import { type Seed, seedAfter } from '../cards/seed.js';
import { readVariant, VARIANT_OPTIONS, type VariantOptions } from '../rules/variant.js';
import { createGame } from './create.js';
import type { GameState } from './state.js';

/** Where to look for a deal. */
export interface DealSearchOptions extends VariantOptions {
  /** The first deal number to try. The default is a random one. */
  readonly from?: Seed | undefined;
}

export const DEAL_SEARCH_OPTIONS: OptionNames<DealSearchOptions> = { from: true, ...VARIANT_OPTIONS };

/** With few reserves, an easy deal might never come. With 16, it comes within a few dozen. */
const MAX_TRIES = 1000;

/** The games that a search for a deal tries, counting up from `from` or from a random deal number. */
export function* gamesToTry(options: DealSearchOptions): Generator<GameState> {
  const variant = readVariant(options);
  const first = createGame({ ...variant, seed: options.from });
  yield first;
  for (let tries = 1; tries < MAX_TRIES; tries++)
    yield createGame({ ...variant, seed: seedAfter(first.seed as string, tries) });
}

/** For a search that has tried them all. */
export function refuseSearch(): never {
  fail('no-deal-found', `None of ${MAX_TRIES} deals is of that kind. Try more reserves.`, {
    most: MAX_TRIES,
  });
}
