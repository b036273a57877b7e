import { fail, raise } from '../base/errors.js';
import { isPromise, quote, refuseType } from '../base/input.js';
import { checkSlips } from '../base/options.js';
import { isSeed, type Seed, seedFromText } from '../cards/seed.js';
import type { Action } from '../game/actions.js';
import { play } from '../game/apply.js';
import { admitTurn } from '../game/bot.js';
import { createGame } from '../game/create.js';
import { type Admitted, admitState } from '../game/gate.js';
import { gameOver, listActions, statusOf } from '../game/legality.js';
import { cardsPlayed, type GameState, type PlayerView } from '../game/state.js';
import { foundationKind } from '../rules/pile-numbers.js';
import { FOUNDATIONS, SOURCES } from '../rules/piles.js';
import { readVariant, type Variant, type VariantOptions } from '../rules/variant.js';
import { ACTION_COUNT, DEAL_NUMBER, playNumber } from './action-numbers.js';
import { observationOf } from './observation.js';

/** What a learner gets from `reset` and from `step`. */
export interface EnvironmentStep {
  /** What the player sees: see {@link Environment.observationSize}. */
  readonly observation: Float32Array;
  /** 1 for each legal action, and 0 for every other. */
  readonly actionMask: Uint8Array;
  /** 1 for the action that wins, and otherwise 0. */
  readonly reward: number;
  /** Whether the game is over. */
  readonly terminated: boolean;
  /** Always false, since every game ends by itself. */
  readonly truncated: boolean;
  /** The deal number, which gives away the stock, and the score from 0 to 92, for a denser reward. */
  readonly info: { readonly deal: string; readonly cardsPlayed: number };
}

/** Which game `reset` starts. Rules and reserves that are left out are those of the environment. */
export interface ResetOptions extends VariantOptions {
  /** The deal number. Without one, the deal follows from the last, so that one seed fixes a whole run. */
  readonly seed?: Seed | undefined;
}

function numberOf(action: Action): number {
  if (action.type === 'deal') return DEAL_NUMBER;
  return playNumber(foundationKind(FOUNDATIONS.indexOf(action.to)), SOURCES.indexOf(action.from));
}

function maskOf(game: Admitted): Uint8Array {
  const mask = new Uint8Array(ACTION_COUNT);
  for (const action of listActions(game)) mask[numberOf(action)] = 1;
  return mask;
}

function actionOf(game: Admitted, given: number | bigint): Action {
  // A model's 64-bit output is a bigint in JavaScript.
  const number = typeof given === 'bigint' ? Number(given) : given;
  const action = listActions(game).find((each) => numberOf(each) === number);
  if (action) return action;
  const over = gameOver(game);
  if (over) raise(over);
  const input = quote(number);
  return fail('masked-action', `Action ${input} is not one that the mask allows.`, { input });
}

function stepAt(game: Admitted<GameState>): EnvironmentStep {
  const status = statusOf(game);
  return {
    observation: observationOf(game),
    actionMask: maskOf(game),
    reward: Number(status === 'won'),
    terminated: status !== 'playing',
    truncated: false,
    info: { deal: game.seed as string, cardsPlayed: cardsPlayed(game) },
  };
}

/**
 * The game with the habits of Gymnasium, for reinforcement learning. Actions are numbered as in {@link Simulator}.
 *
 * @example
 * ```ts
 * import { Environment } from 'royal-rendezvous/bots';
 *
 * const environment = new Environment({ reserveCount: 12 });
 * let step = environment.reset({ seed: 1 });
 * while (!step.terminated) step = environment.step(step.actionMask.lastIndexOf(1));
 * console.log(step.reward, step.info.cardsPlayed);
 * ```
 */
export class Environment {
  /**
   * How many numbers an observation has. All are from 0 to 1. A face is at `suit * 13 + rank - 1`.
   *
   * | From | Count | Holds |
   * |---|---|---|
   * | 0 | 8 | A flag for the rule set. |
   * | 8 | 3 | The number of reserves over 16, and the sizes of the stock and the waste over 84. |
   * | 11 | 289 | For each of the 17 sources, 4 flags for its card's suit and 13 for its rank. |
   * | 300 | 16 | How complete each foundation is, at `suit * 4 + kind`. |
   * | 316 | 52 | By face, half the copies that are unseen. |
   * | 368 | 104 | By face, its upper copy in the waste, and then its lower: 1 on top, less by 1/84 a card, 0 for none. |
   */
  static readonly observationSize: number = 472;

  private readonly variant: Variant;
  private game: Admitted<GameState> | null = null;

  /** Call `reset` before the first `step`. */
  constructor(options: VariantOptions = {}) {
    this.variant = readVariant(options);
  }

  /** Starts a game. */
  reset(options: ResetOptions = {}): EnvironmentStep {
    const { rules, reserveCount } = readVariant(options, this.variant);
    if (options.seed === undefined) checkSlips(options, 'seed', isSeed);
    const seed = options.seed ?? (this.game ? seedFromText(`after ${this.game.seed}`) : undefined);
    this.game = admitState(createGame({ seed, rules, reserveCount }));
    return stepAt(this.game);
  }

  /**
   * Plays an action.
   *
   * @throws `invalid-argument` for an action that the mask forbids, and `game-over`. The game stays as it was.
   */
  step(action: number | bigint): EnvironmentStep {
    if (!this.game) fail('needs-reset', 'Call reset before step.');
    this.game = play(this.game, actionOf(this.game, action));
    return stepAt(this.game);
  }
}

/** Makes a bot of a policy that was trained on the {@link Environment}. An asynchronous policy makes such a bot. */
export function policyBot<Answer extends number | bigint | PromiseLike<number | bigint>>(
  policy: (observation: Float32Array, actionMask: Uint8Array) => Answer,
): (view: PlayerView) => Answer extends number | bigint ? Action : Promise<Action>;
export function policyBot(
  policy: (
    observation: Float32Array,
    actionMask: Uint8Array,
  ) => number | bigint | PromiseLike<number | bigint>,
): (view: PlayerView) => Action | PromiseLike<Action> {
  if (typeof policy !== 'function') refuseType('policy', 'a function for the policy', policy);
  return (given) => {
    const view = admitTurn(given);
    const answer = policy(observationOf(view), maskOf(view));
    return isPromise(answer)
      ? Promise.resolve(answer).then((number) => actionOf(view, number))
      : actionOf(view, answer);
  };
}
