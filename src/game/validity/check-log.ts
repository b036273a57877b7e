import { isCount } from '../../base/input.js';
import { type GameEvent, opensAction, stockCount } from '../state.js';
import type { Admitted } from './admission.js';
import { failLog } from './check-shape.js';

/**
 * Whether the log agrees with the sizes of the stock, the waste and the reserves. For each of the three, the change in
 * size since the start must equal the cards that the log moves in, minus the cards that it moves out.
 */
function addsUp(game: Admitted, first: Extract<GameEvent, { type: 'gameStarted' }>): boolean {
  // A missing pile counts as empty, because some databases drop empty arrays.
  const count = (cards: readonly unknown[]): number => Object.values(cards ?? []).filter(Boolean).length;
  const gains = {
    stock: stockCount(game) - first.stockCount,
    waste: game.waste.length - count(first.waste),
    reserve: count(game.reserves) - count(first.reserves),
  };
  const moves = game.log.filter((event) => 'card' in event);
  return Object.entries(gains).every(
    ([pile, gain]) =>
      gain ===
      count(moves.map(({ to }) => to.startsWith(pile))) -
        count(moves.map(({ from }) => from.startsWith(pile))),
  );
}

/**
 * Returns the log, after checking that its events are in order and that there is no gap between them. The oldest events
 * may have been removed (trimmed).
 */
export function unbrokenLog(game: Admitted): readonly GameEvent[] {
  const { log } = game;
  const isInOrder = log.every(
    (event, at) =>
      isCount(event.step, 0) && (at === 0 || event.step === log[at - 1].step + Number(opensAction(event))),
  );
  const [first = failLog()] = log;
  return isInOrder && (first.type !== 'gameStarted' || (first.step === 0 && addsUp(game, first)))
    ? log
    : failLog();
}

/** Returns the log, after checking that it is complete from the start of the game. */
export function wholeLog(game: Admitted): readonly GameEvent[] {
  return game.log[0]?.type === 'gameStarted' ? unbrokenLog(game) : failLog();
}
