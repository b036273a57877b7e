import { fail } from '../base/errors.js';
import { type Seed, seedAfter } from '../cards/seed.js';
import { readVariant, type VariantOptions } from '../rules/variant.js';
import { createGame } from './create.js';
import type { GameState } from './state.js';

/** With few reserves, an easy deal might never come. With 16, it comes within a few dozen. */
const MAX_TRIES = 1000;

/** The first deal number, counting up from `from` or from a random one, whose game passes a test. */
export function findSeed(
  options: VariantOptions & { readonly from?: Seed | undefined },
  isWanted: (game: GameState) => boolean,
): string {
  const variant = readVariant(options);
  let game = createGame({ ...variant, seed: options.from });
  for (let tries = 1; !isWanted(game); tries++) {
    if (tries === MAX_TRIES) {
      fail('invalid-argument', `None of ${MAX_TRIES} deals is of that kind. Try more reserves.`, {
        reason: 'no-deal-found',
        most: MAX_TRIES,
      });
    }
    game = createGame({ ...variant, seed: seedAfter(game.seed as string, 1) });
  }
  return game.seed as string;
}
