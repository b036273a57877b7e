import type { FoundationId } from '../base/names.js';
import { formatCards } from '../cards/card-text.js';
import type { Action } from '../game/actions.js';
import { rewind } from '../game/history.js';
import { playedActions } from '../game/log.js';
import { replay, startFrom } from '../game/replay.js';
import { type GameState, visibleCards } from '../game/state.js';
import type { Admitted } from '../game/validity/admission.js';
import { refuseLog } from '../game/validity/check-shape.js';
import { MAX_RESERVES, SHUFFLED_COUNT } from '../rules/counts.js';
import { byFoundation } from '../rules/piles.js';
import type { Variant } from '../rules/variant.js';

/** How a game began, as the text that `createGame` takes. */
export type Origin =
  | { seed: string }
  | { cards: string }
  | {
      position: { stock: string; waste: string; reserves: string; foundations: Record<FoundationId, string> };
    };

/** What saves and share codes both hold. */
interface GameRecord extends Variant {
  readonly version: number;
  readonly origin: Origin;
  readonly actions: readonly Action[];
  readonly redoList: readonly Action[];
}

/**
 * Saves and share codes of version 1 have 16 reserves, and those of version 2 say how many. A game is written in
 * the oldest version that holds it, so that an older release opens what it can and refuses the rest.
 */
export const LATEST_VERSION = 2;

/** The shortest origin that gives a game before its first action. */
function originOf({ seed, stock, waste, reserves, foundations }: GameState): Origin {
  if (typeof seed === 'string') return { seed };
  // With a full stock, conservation leaves no card for the waste and none beyond the foundations' first.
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

/** The record of a game. It is played through once, so that a damaged state is never stored as another game. */
export function recordOf(state: Admitted<GameState>): GameRecord {
  const { rules, redoList } = state;
  const reserveCount = state.reserves.length;
  const [origin, actions] = [originOf(rewind(state, 0)), playedActions(state)];
  const start = startFrom({ ...origin, rules, reserveCount }, 'invalid-state', 'The state has a bad start.');
  const faces = (each: GameState): string =>
    formatCards([...each.stock, ...each.reserves, ...visibleCards(each)]);
  if (faces(replay(start, actions, redoList, 'invalid-state')) !== faces(state)) refuseLog();
  return {
    version: reserveCount === MAX_RESERVES ? 1 : LATEST_VERSION,
    rules,
    reserveCount,
    origin,
    actions,
    redoList,
  };
}
