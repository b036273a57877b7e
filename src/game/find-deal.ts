import { type Seed, seedAfter } from '../cards/seed.js';
import { createGame } from './create.js';
import type { RuleSet } from './rules.js';
import type { GameState } from './state.js';

/** The first deal number, counting up from `from` or from a random one, whose game passes a test. */
export function findDeal(
  from: Seed | undefined,
  rules: RuleSet | undefined,
  isWanted: (game: GameState) => boolean,
): string {
  let game = createGame({ seed: from, rules });
  while (!isWanted(game)) game = createGame({ seed: seedAfter(game.seed as string, 1), rules });
  return game.seed as string;
}
