import type { FoundationId } from '../base/names.js';
import { formatCards } from '../cards/card-text.js';
import type { Action } from '../game/actions.js';
import { rewind } from '../game/history.js';
import { playedActions } from '../game/log.js';
import { replay, startFrom } from '../game/replay.js';
import { type GameState, visibleCards } from '../game/state.js';
import type { Admitted } from '../game/validity/admission.js';
import { failLog } from '../game/validity/check-shape.js';
import { MAX_RESERVES, SHUFFLED_COUNT } from '../rules/counts.js';
import { byFoundation } from '../rules/piles.js';
import type { Variant } from '../rules/variant.js';

/** How a game began, in the form of options for `createGame`, with all cards written as text. */
export type Origin =
  | { seed: string }
  | { cards: string }
  | {
      position: { stock: string; waste: string; reserves: string; foundations: Record<FoundationId, string> };
    };

/** The data that is stored in both a save and a share code. */
interface GameRecord extends Variant {
  readonly version: number;
  readonly origin: Origin;
  readonly actions: readonly Action[];
  readonly redoList: readonly Action[];
}

/**
 * The latest version of the format of saves and share codes. In version 1, a game always has 16 reserves. Version 2
 * stores the number of reserves. A game with 16 reserves is still written as version 1, so that older releases can open
 * it.
 */
export const LATEST_VERSION = 2;

/**
 * Describes a game's starting state as briefly as possible. It uses the first of these that applies:
 *
 * - The deal number, if the game has one.
 * - The order of the shuffled cards, if the game starts from a fresh deal.
 * - The whole position.
 */
function originOf({ seed, stock, waste, reserves, foundations }: GameState): Origin {
  if (typeof seed === 'string') return { seed };
  // If all 92 shuffled cards are in the reserves and the stock, this is a fresh deal, and the order of the cards is
  // enough.
  if (reserves.length + stock.length === SHUFFLED_COUNT) {
    return { cards: formatCards([...reserves, ...[...stock].reverse()]) };
  }
  return {
    position: {
      stock: formatCards(stock),
      waste: formatCards(waste),
      reserves: formatCards(reserves),
      foundations: byFoundation((pile) => formatCards(foundations[pile]?.slice(-1) ?? [])),
    },
  };
}

/**
 * Extracts the data that a save or a share code stores. As a check, it replays the game from that data, and throws if
 * the cards do not end up as they are in `state`.
 */
export function recordOf(state: Admitted<GameState>): GameRecord {
  const { rules, redoList } = state;
  const reserveCount = state.reserves.length;
  const [origin, actions] = [originOf(rewind(state, 0)), playedActions(state)];
  const start = startFrom({ ...origin, rules, reserveCount }, 'invalid-state', 'The state has a bad start.');
  const faces = (each: GameState): string =>
    formatCards([...each.stock, ...each.reserves, ...visibleCards(each)]);
  if (faces(replay(start, actions, redoList, 'invalid-state')) !== faces(state)) failLog();
  return {
    version: reserveCount === MAX_RESERVES ? 1 : LATEST_VERSION,
    rules,
    reserveCount,
    origin,
    actions,
    redoList,
  };
}
