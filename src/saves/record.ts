import { formatCards } from '../cards/card-text.js';
import { type ErrorCode, fail, within } from '../errors.js';
import type { Action } from '../game/actions.js';
import { applyAction } from '../game/apply.js';
import { restart, undo } from '../game/history.js';
import { byFoundation, type FoundationId } from '../game/piles.js';
import type { GameState } from '../game/state.js';
import { quote } from '../input.js';

const FULL_STOCK = 76;

/** How a game began, as the text that `createGame` takes. */
export type Origin =
  | { seed: string }
  | { cards: string }
  | {
      position: { stock: string; waste: string; reserves: string; foundations: Record<FoundationId, string> };
    };

/** The shortest origin that gives this game. */
export function originOf(state: GameState): Origin {
  const { seed, stock, waste, reserves, foundations } = restart(state);
  if (seed !== null) return { seed };
  // With a full stock, conservation leaves no card for the waste and none beyond the foundations' first.
  if (stock.length === FULL_STOCK) return { cards: formatCards([...reserves, ...stock.toReversed()]) };
  return {
    position: {
      stock: formatCards(stock),
      waste: formatCards(waste),
      reserves: formatCards(reserves),
      foundations: byFoundation((id) => formatCards(foundations[id].slice(-1))),
    },
  };
}

/** Plays `actions` and then `redoList`, checking each, and takes the second lot back again. */
export function replay(
  start: GameState,
  actions: readonly Action[],
  redoList: readonly Action[],
  code: ErrorCode,
): GameState {
  const play = (label: string) => (state: GameState, action: Action, index: number) =>
    within(code, `${label} ${index + 1} cannot be played.`, () => applyAction(state, action));
  const end = redoList.reduce(play('Redo action'), actions.reduce(play('Action'), start));
  return redoList.reduce((state) => undo(state), end);
}

/** Saves, share codes and states are each at version 1. */
export function checkVersion(version: unknown, what: string, code: ErrorCode): void {
  if (version === 1) return;
  if (Number.isInteger(version) && (version as number) > 1) {
    fail('newer-version', `This ${what} has version ${version}. Open it with a newer royal-rendezvous.`);
  }
  fail(code, `The ${what} must have version 1, not ${quote(version)}.`);
}
