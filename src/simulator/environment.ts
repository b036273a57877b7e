import { fail, raise } from '../base/errors.js';
import { isPromise, quote, refuseType } from '../base/input.js';
import { checkOptions } from '../base/options.js';
import { type Seed, seedFromText } from '../cards/seed.js';
import type { Action } from '../game/actions.js';
import { play } from '../game/apply.js';
import { admitPlayable } from '../game/bot.js';
import { createGame } from '../game/create.js';
import { gameOver, listActions, statusOf } from '../game/legality.js';
import { cardsPlayed, type GameState, type PlayerView } from '../game/state.js';
import { type Admitted, admitState, admitWholeView } from '../game/validity/admission.js';
import { viewOf } from '../game/view.js';
import { foundationKind } from '../rules/pile-numbers.js';
import { FOUNDATIONS, SOURCES } from '../rules/piles.js';
import { readVariant, VARIANT_OPTIONS, type Variant, type VariantOptions } from '../rules/variant.js';
import { ACTION_COUNT, DEAL_NUMBER, playNumber } from './action-numbers.js';
import { observationOf } from './observation.js';

/** What a learner gets from `reset` and from `step`. */
export interface EnvironmentStep {
  /** What the player sees: see {@link Environment}. */
  readonly observation: Float32Array;
  /** 1 for each legal action, and 0 for every other. */
  readonly actionMask: Uint8Array;
  /** 1 for the action that wins, and otherwise 0. */
  readonly reward: number;
  /** Whether the game is over. */
  readonly terminated: boolean;
  /** Always false, since every game ends by itself. */
  readonly truncated: boolean;
  /**
   * `deal` is the deal number, which gives away the stock. It is empty for a game that was not dealt from one.
   * `cardsPlayed` is the score from 0 to 92, for a denser reward.
   */
  readonly info: { readonly deal: string; readonly cardsPlayed: number };
}

/** Which game `reset` starts. Rules and reserves that are left out are those of the environment. */
export interface ResetOptions extends VariantOptions {
  /** The deal number. Without one, the deal follows from the last, so that one seed fixes a whole run. */
  readonly seed?: Seed | undefined;
  /**
   * A state to play on from, in place of a deal. It brings its own rules and reserves. It is no part of the run of
   * deals, so a later `reset()` deals what it would have dealt without it.
   */
  readonly game?: GameState | undefined;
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
  return fail('masked-action', `Expected an action that the mask allows, but got ${input}.`, { input });
}

function encode(game: Admitted): Pick<EnvironmentStep, 'observation' | 'actionMask'> {
  return { observation: observationOf(game), actionMask: maskOf(game) };
}

/**
 * The observation and the mask that an {@link Environment} gives at this position. It turns any game into training data.
 *
 * @throws `not-a-view` for a full state.
 */
export function encodeView(view: PlayerView): { observation: Float32Array; actionMask: Uint8Array } {
  return encode(admitWholeView(view));
}

/** Admits the state that an episode starts from. The other options may repeat its variant, but ask for no other game. */
function admitStart(given: GameState, options: ResetOptions): Admitted<GameState> {
  const game = admitState(given);
  const own = { rules: game.rules, reserveCount: game.reserves.length };
  const asked = readVariant(options, own);
  if (options.seed !== undefined || asked.rules !== own.rules || asked.reserveCount !== own.reserveCount)
    fail(
      'two-origins',
      'A game has its own cards, rules and reserves. Give it with no seed, and no other variant.',
    );
  const over = gameOver(game);
  return over ? raise(over) : game;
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
 * The game with the habits of Gymnasium, for reinforcement learning. Actions are numbered as in {@link Simulator}.
 *
 * An observation has these numbers, all from 0 to 1. A face is at `suit * 13 + rank - 1`.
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
export class Environment {
  /** How many numbers an observation has. */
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
   * Starts an episode, from a deal or from a state.
   *
   * @throws `game-over` for a `game` that is finished, and `invalid-state` for a view, which has no stock to deal from.
   */
  reset(options: ResetOptions = {}): EnvironmentStep {
    checkOptions(options, { seed: true, game: true, ...VARIANT_OPTIONS });
    this.game = options.game === undefined ? this.#deal(options) : admitStart(options.game, options);
    return stepAt(this.game);
  }

  /**
   * Plays an action.
   *
   * @throws `invalid-argument` for an action that the mask forbids, and `game-over`. The game stays as it was.
   */
  step(action: number | bigint): EnvironmentStep {
    const game = this.game ?? fail('needs-reset', 'Call reset before step.');
    this.game = play(game, actionOf(game, action));
    return stepAt(this.game);
  }

  /** What the player sees now, to draw it or to ask a bot. */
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
    const view = admitPlayable(given);
    const answer = policy(observationOf(view), maskOf(view));
    return isPromise(answer)
      ? Promise.resolve(answer).then((number) => actionOf(view, number))
      : actionOf(view, answer);
  };
}
