import { failType } from '../base/input.js';
import { pick, seededRandom } from '../base/random.js';
import { admitPlayable, type Bot } from '../game/bot.js';
import { listActions } from '../game/legality.js';
import { packTable } from '../game/packed-table.js';
import { ACTION_COUNT, sourceOfPlay } from '../simulator/action-numbers.js';
import { isSimulator, type Simulator, tableOfSimulator } from '../simulator/simulator.js';
import { Advisor } from './advisor.js';

let shared: Advisor | undefined;

/**
 * The advisor that the bots share, created on first use. Sharing is safe because the advisor never calls a user's code,
 * so a second call cannot start while one is running.
 */
function advisor(): Advisor {
  shared ??= new Advisor();
  return shared;
}

/**
 * A strong, deterministic bot. It lists the ways to play up to the next deal, and scores each with a small neural
 * network that was trained by self-play. It breaks near ties by looking one deal ahead. For the last four cards of the
 * stock, it searches every possible order.
 */
export const strongBot: Bot = (view) => {
  const admitted = admitPlayable(view);
  return advisor().act(packTable(admitted)) ?? listActions(admitted)[0];
};

/**
 * The number of the action that {@link strongBot} would play in a simulator's position, or -1 if the game is over. It
 * never reads the order of the stock, and does not change the simulator.
 */
export function strongAction(simulator: Simulator): number {
  if (!isSimulator(simulator)) failType('simulator', 'a Simulator, as from new Simulator(view)', simulator);
  const legal: number[] = Array(ACTION_COUNT);
  legal.length = simulator.listActions(legal);
  if (legal.length === 0) return -1;
  const action = advisor().act(tableOfSimulator(simulator));
  // The advisor returns `null` if any legal action will do. `strongBot` then takes the first action of `legalActions`,
  // which is sorted by the pile that the card comes from. The simulator uses another order, so sort its actions by that
  // pile too. This function then agrees with `strongBot`.
  return action ? simulator.fromAction(action) : legal.sort((a, b) => sourceOfPlay(a) - sourceOfPlay(b))[0];
}

/**
 * Like {@link strongBot}, but slower and slightly stronger. It decides close choices with rollouts on shuffled stocks.
 *
 * @example
 * ```ts
 * import { applyAction, createGame, playerView } from 'royal-rendezvous';
 * import { expertBot } from 'royal-rendezvous/bots';
 *
 * const game = createGame({ seed: 1 });
 * applyAction(game, expertBot(playerView(game), Math.random));
 * ```
 */
export const expertBot: Bot = (view, random) => {
  const admitted = admitPlayable(view);
  const seed = pick(random, 2 ** 32);
  return advisor().act(packTable(admitted), seededRandom(seed)) ?? listActions(admitted)[0];
};
