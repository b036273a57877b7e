import { refuseType } from '../base/input.js';
import { pick, seededRandom } from '../base/random.js';
import { admitPlayable, type Bot } from '../game/bot.js';
import { listActions } from '../game/legality.js';
import { packTable } from '../game/packed-table.js';
import { ACTION_COUNT, sourceOfPlay } from '../simulator/action-numbers.js';
import { isSimulator, type Simulator, tableOfSimulator } from '../simulator/simulator.js';
import { Advisor } from './advisor.js';

let shared: Advisor | undefined;

/** The bots' scratch space, made on first use. No caller's code runs while it is in use. */
function advisor(): Advisor {
  shared ??= new Advisor();
  return shared;
}

/**
 * Values each way to reach the next deal with a small network, learned by self-play. It settles a near tie by looking
 * one deal ahead, and in a close finish works through every order of the last four cards. It uses no randomness.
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
  if (!isSimulator(simulator)) refuseType('simulator', 'a Simulator, as from new Simulator(view)', simulator);
  const legal: number[] = Array(ACTION_COUNT);
  legal.length = simulator.listActions(legal);
  if (legal.length === 0) return -1;
  const action = advisor().act(tableOfSimulator(simulator));
  // If the choice cannot matter, `strongBot` takes the first of `legalActions`, which lists the plays by their source.
  return action ? simulator.fromAction(action) : legal.sort((a, b) => sourceOfPlay(a) - sourceOfPlay(b))[0];
}

/**
 * Like {@link strongBot}, but it settles close decisions by looking further ahead, over sampled stocks.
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
