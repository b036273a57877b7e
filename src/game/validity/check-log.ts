import { isCount } from '../../base/input.js';
import { type GameEvent, opensAction, stockCount } from '../state.js';
import type { Admitted } from './admission.js';
import { refuseLog } from './check-shape.js';

/** Whether the cards that the log moves make up the difference between the first table and this one. */
function addsUp(game: Admitted, first: Extract<GameEvent, { type: 'gameStarted' }>): boolean {
  // Some stores drop an empty list.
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

/** For whatever reads the past. The log may have lost its start, but nothing after that. */
export function unbrokenLog(game: Admitted): readonly GameEvent[] {
  const { log } = game;
  const isInOrder = log.every(
    (event, at) =>
      isCount(event.step, 0) && (at === 0 || event.step === log[at - 1].step + Number(opensAction(event))),
  );
  const [first = refuseLog()] = log;
  return isInOrder && (first.type !== 'gameStarted' || (first.step === 0 && addsUp(game, first)))
    ? log
    : refuseLog();
}

/** For whatever reads all of the past. */
export function wholeLog(game: Admitted): readonly GameEvent[] {
  return game.log[0]?.type === 'gameStarted' ? unbrokenLog(game) : refuseLog();
}
