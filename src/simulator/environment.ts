import { fail, failWith } from '../base/errors.js';
import { failType, isPromise, quote } from '../base/input.js';
import { checkOptions } from '../base/options.js';
import { type Seed, seedFromText } from '../cards/seed.js';
import type { Action } from '../game/actions.js';
import { play } from '../game/apply.js';
import { admitPlayable } from '../game/bot.js';
import { createGame } from '../game/create.js';
import { listActions, refuseIfOver, statusOf } from '../game/legality.js';
import { cardsPlayed, type GameState, type PlayerView } from '../game/state.js';
import { type Admitted, admitState, admitWholeView } from '../game/validity/admission.js';
import { viewOf } from '../game/view.js';
import { foundationKind } from '../rules/pile-numbers.js';
import { FOUNDATIONS, SOURCES } from '../rules/piles.js';
import { readVariant, VARIANT_OPTIONS, type Variant, type VariantOptions } from '../rules/variant.js';
import { ACTION_COUNT, DEAL_NUMBER, playNumber } from './action-numbers.js';
import { observationOf } from './observation.js';

/** The result of {@link Environment.reset} and {@link Environment.step}. */
export interface EnvironmentStep {
  /** The position as numbers. {@link Environment} documents the layout. */
  readonly observation: Float32Array;
  /** 1 for each legal action, and 0 for every other. */
  readonly actionMask: Uint8Array;
  /** 1 if this step won the game, and otherwise 0. */
  readonly reward: number;
  /** Whether the game is over. */
  readonly terminated: boolean;
  /** Always false, since every game ends by itself. */
  readonly truncated: boolean;
  /**
   * Extra information that is not part of the observation.
   *
   * - `deal` is the deal number, or empty if the game has none. It determines the stock, so do not show it to a policy.
   * - `cardsPlayed` is the number of cards played so far, from 0 to 92. You can use it for a denser reward.
   */
  readonly info: { readonly deal: string; readonly cardsPlayed: number };
}

/**
 * Options for {@link Environment.reset}. `rules` and `reserveCount` default to those that the environment was made
 * with.
 */
export interface ResetOptions extends VariantOptions {
  /**
   * The deal number. If you omit it, it is derived from the number of the previous deal. So a seed for the first
   * episode makes all the later episodes reproducible too.
   */
  readonly seed?: Seed | undefined;
  /**
   * A state to start the episode from, in place of a new deal. The episode uses this state's rules and reserves. It
   * does not affect which deal a later `reset()` gives.
   */
  readonly game?: GameState | undefined;
}

type PolicyAnswer = number | bigint | PromiseLike<number | bigint>;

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
  // Accept a bigint, because a neural network's int64 output arrives as one in JavaScript.
  const number = typeof given === 'bigint' ? Number(given) : given;
  const action = listActions(game).find((each) => numberOf(each) === number);
  if (action) return action;
  const over = refuseIfOver(game);
  if (over) failWith(over);
  const input = quote(number);
  return fail('masked-action', `Expected an action that the mask allows, but got ${input}.`, { input });
}

function encode(game: Admitted): Pick<EnvironmentStep, 'observation' | 'actionMask'> {
  return { observation: observationOf(game), actionMask: maskOf(game) };
}

/**
 * Encodes a position as the observation and the action mask that an {@link Environment} would give. Use it to turn
 * recorded games into training data.
 *
 * @throws `not-a-view` for a full state.
 */
export function encodeView(view: PlayerView): { observation: Float32Array; actionMask: Uint8Array } {
  return encode(admitWholeView(view));
}

/** Validates the `game` option of `reset`. Throws if the game is over, or if the other options contradict it. */
function admitStart(given: GameState, options: ResetOptions): Admitted<GameState> {
  const game = admitState(given);
  const own = { rules: game.rules, reserveCount: game.reserves.length };
  const asked = readVariant(options, own);
  if (options.seed !== undefined || asked.rules !== own.rules || asked.reserveCount !== own.reserveCount)
    fail('two-origins', 'Do not pass a seed or a different variant together with a game.');
  const over = refuseIfOver(game);
  return over ? failWith(over) : game;
}

function stepAt(game: Admitted<GameState>): EnvironmentStep {
  const status = statusOf(game);
  return {
    ...encode(game),
    reward: Number(status === 'won'),
    terminated: status !== 'playing',
    truncated: false,
    info: { deal: game.seed ?? '', cardsPlayed: cardsPlayed(game) },
  };
}

/**
 * A reinforcement-learning environment with an interface like Gymnasium's. Actions are numbered as in
 * {@link Simulator}.
 *
 * An observation has these sections, with all values from 0 to 1. A face is a rank and a suit, and its index is
 * `suit * 13 + rank - 1`. A card's `depth` is the number of cards above it in the waste.
 *
 * | Offset | Length | Contents |
 * |---|---|---|
 * | 0 | 8 | The rule set, one-hot. |
 * | 8 | 3 | The number of reserves / 16, the stock's size / 84, and the waste's size / 84. |
 * | 11 | 289 | For each of the 17 sources: its card's suit (4 values, one-hot) and rank (13 values, one-hot). |
 * | 300 | 16 | For each foundation, at `suit * 4 + kind`: the fraction of it that is complete. |
 * | 316 | 52 | For each face: the number of copies in the stock / 2. |
 * | 368 | 52 | For each face: `1 - depth / 84` for its upper copy in the waste, or 0 if none is there. |
 * | 420 | 52 | The same for the lower copy, if both copies are in the waste. |
 */
export class Environment {
  /** The length of an observation. */
  static readonly observationSize: number = 472;

  private readonly variant: Variant;
  private game: Admitted<GameState> | null = null;
  private nextSeed: string | undefined;

  /** Call `reset` before the first `step`. */
  constructor(options: VariantOptions = {}) {
    checkOptions(options, VARIANT_OPTIONS);
    this.variant = readVariant(options);
  }

  /**
   * Starts an episode (one game), from a deal number or from the state in `options.game`.
   *
   * @throws `game-over` if `options.game` has already ended, and `invalid-state` if it is a player's view. A view lacks
   * the order of the stock.
   */
  reset(options: ResetOptions = {}): EnvironmentStep {
    checkOptions(options, { seed: true, game: true, ...VARIANT_OPTIONS });
    this.game = options.game === undefined ? this.#deal(options) : admitStart(options.game, options);
    return stepAt(this.game);
  }

  /**
   * Plays an action. If it throws, the game stays as it was.
   *
   * @throws `invalid-argument` for an action that the mask forbids, and `game-over` if the game has already ended.
   */
  step(action: number | bigint): EnvironmentStep {
    const game = this.game ?? fail('needs-reset', 'Call reset before step.');
    this.game = play(game, actionOf(game, action));
    return stepAt(this.game);
  }

  /** The current position as a player's view, which you can draw or pass to a bot. */
  view(): PlayerView {
    return viewOf(this.game ?? fail('needs-reset', 'Call reset before view.'));
  }

  #deal(options: ResetOptions): Admitted<GameState> {
    const variant = readVariant(options, this.variant);
    const game = admitState(createGame({ ...variant, seed: options.seed ?? this.nextSeed }));
    this.nextSeed = seedFromText(`after ${game.seed}`);
    return game;
  }
}

/**
 * Turns a policy that was trained on the {@link Environment} into a bot. If the policy is asynchronous, so is the bot.
 */
export function policyBot<Answer extends number | bigint | PromiseLike<number | bigint>>(
  policy: (observation: Float32Array, actionMask: Uint8Array) => Answer,
): (view: PlayerView) => Answer extends number | bigint ? Action : Promise<Action>;
export function policyBot(
  policy: (observation: Float32Array, actionMask: Uint8Array) => PolicyAnswer,
): (view: PlayerView) => Action | PromiseLike<Action> {
  if (typeof policy !== 'function') failType('policy', 'a function for the policy', policy);
  return (given) => {
    const view = admitPlayable(given);
    const answer = policy(observationOf(view), maskOf(view));
    return isPromise(answer)
      ? Promise.resolve(answer).then((number) => actionOf(view, number))
      : actionOf(view, answer);
  };
}
