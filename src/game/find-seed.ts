import { type Seed, seedAfter } from '../cards/seed.js';
import type { OptionNames } from '../options.js';
import { readVariant, VARIANT_NAMES, type VariantOptions } from '../rules/variant.js';
import { createGame } from './create.js';
import type { GameState } from './state.js';

export const DEAL_RANGE_NAMES: OptionNames = { ...VARIANT_NAMES, from: ['seed', 'deal'] };

/** The first deal number, counting up from `from` or from a random one, whose game passes a test. */
export function findSeed(
  options: VariantOptions & { readonly from?: Seed | undefined },
  isWanted: (game: GameState) => boolean,
): string {
  const variant = readVariant(options);
  let game = createGame({ ...variant, seed: options.from });
  while (!isWanted(game)) game = createGame({ ...variant, seed: seedAfter(game.seed as string, 1) });
  return game.seed as string;
}
