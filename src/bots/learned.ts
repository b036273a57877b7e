import { pick, seededRandom } from '../base/random.js';
import { admitPlayable, type Bot } from '../game/bot.js';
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
export const strongBot: Bot = (view) => advisor().act(admitPlayable(view));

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
  return advisor().act(admitted, seededRandom(seed));
};
