// Estimates the chance of winning after each legal action of one position. Hints, ratings and reviews all use it.
//
// It starts from each action's **rough** chance, which is the neural network's estimate. Monte Carlo rollouts then
// refine the uncertain chances. The best action's chance is estimated directly. For any other action, the rollouts
// measure the gap: how much worse it does than the best action on the same sampled stock orders. Its chance is the best
// action's chance minus that gap. In the endgame, a search of every stock order replaces all of this.
//
// Invariants: no action is rated above the advised one, and a view always gives the same answers.

import type { Work } from '../base/work.js';
import { Advisor, ENDGAME_BUDGET } from '../bots/advisor.js';
import { ENDGAME_CARDS } from '../bots/endgame.js';
import type { Horizon, Sample } from '../bots/rollout.js';
import type { Action } from '../game/actions.js';
import { listActions } from '../game/legality.js';
import type { PlayerView } from '../game/state.js';
import type { Admitted } from '../game/validity/admission.js';
import { sigmoid } from '../neural-network/network.js';
import { foundationKind, foundationSuit } from '../rules/pile-numbers.js';
import { FOUNDATIONS } from '../rules/piles.js';
import type { Board } from '../search/board.js';
import { clampEstimate, logOddsOf } from './chance.js';
import { type Effort, sampleMean, varianceOf } from './sampling.js';
import { SampledStocks } from './stocks.js';

/**
 * The position after one legal action, with the estimates of its chance of winning. Actions that lead to the same
 * position share one `Candidate`.
 */
interface Candidate {
  /** One of the actions that lead to this position. */
  readonly action: Action;
  /** The chance of winning before any rollouts: the network's estimate, or in the endgame, the result of the search. */
  readonly rough: number;
  /** Whether `rough` is exact, because the endgame search covered every plan and every order of the stock. */
  readonly isExact: boolean;
  /** The results of the rollouts so far, in batches. */
  readonly batches: Sample[][];
}

/** The sampling effort for the best action's chance. */
const BEST_EFFORT: Effort = { error: 0.034, nodes: 300_000 };
/** The sampling effort for the cost of a possible mistake in a review. */
const COST_EFFORT: Effort = { error: 0.035, nodes: 350_000 };
/** The sampling effort for the actions other than the best. They divide this node budget between them. */
const ALTERNATIVES_EFFORT: Effort = { error: 0.05, nodes: 200_000 };
/** In the endgame, the node budget for each action other than the best. */
const ALTERNATIVE_BUDGET = ENDGAME_BUDGET / 2;
/**
 * If an action's rough chance is less than this far below the best action's, no rollouts are made to compare the two.
 * The network's errors for the two actions are similar, and mostly cancel. So the network measures such a small gap
 * more accurately than rollouts would.
 */
export const SMALL_GAP = 0.04;
/**
 * The threshold for trusting the network's estimate of a deal. If that estimate is at most this far below the best
 * action's chance, it is used unchanged. If it is lower, `estimate` averages over the cards that could be dealt.
 */
const SLIGHT_GAP = 0.01;
/**
 * A game counts as nearly decided if its log odds of a win are above this or below its negative. The chance is then
 * over 98% or under 2%. The network's estimate is reliable in that range, so no rollouts are needed.
 */
const SETTLED = 4;
const TO_THE_END: Horizon = { deals: Number.POSITIVE_INFINITY, logOdds: SETTLED };

/** An idle advisor, kept for the next analysis, because creating one takes longer than a typical hint. */
let spare: Advisor | undefined;

/**
 * The coach's analysis of one view. It caches its results, and the order in which its methods are called does not
 * affect them.
 */
export class Analysis {
  /** The action that the coach advises. */
  readonly best: Action;
  /** Whether the stock is small enough for an exact search. If it is, no rollouts are made. */
  readonly isEndgame: boolean;
  /**
   * Whether the only reason to move the waste's top card is to reach the cards under it. That is so if no card could
   * follow it on a foundation without the help of a card that is buried in the waste.
   */
  readonly isWasteCardIdle: boolean;
  private readonly board: Board;
  private readonly candidates = new Map<string, Candidate>();
  private stocks: SampledStocks | undefined;

  /**
   * Analyses a view and passes the analysis to `ask`. The game must not be over. The analysis is valid only until `ask`
   * returns.
   */
  static *of<Answer>(view: Admitted<PlayerView>, ask: (analysis: Analysis) => Work<Answer>): Work<Answer> {
    const advisor = spare ?? new Advisor();
    spare = undefined;
    const { action, chance, isExact } = yield* advisor.advise(view);
    const analysis = new Analysis(view, advisor, action);
    if (analysis.isEndgame) {
      analysis.candidates.set(analysis.keyOf(action), { action, rough: chance, isExact, batches: [] });
    }
    const answer = yield* ask(analysis);
    spare = advisor;
    return answer;
  }

  private constructor(
    readonly view: Admitted<PlayerView>,
    private readonly advisor: Advisor,
    best: Action,
  ) {
    this.best = best;
    this.board = advisor.board;
    this.isEndgame = view.stockCount <= ENDGAME_CARDS;
    this.isWasteCardIdle = this.board.wasteSize > 0 && this.board.topIsIdle();
  }

  /** A fast estimate of an action's chance, with no rollouts. It is capped at the best action's chance. */
  *roughChanceOf(action: Action): Work<number> {
    const best = yield* this.candidateOf(this.best);
    return best.rough === 0 ? 0 : Math.min(best.rough, (yield* this.candidateOf(action)).rough);
  }

  /** An action's chance of winning, refined with rollouts if needed. `hint` and `rateActions` report this number. */
  *chanceOf(action: Action): Work<number> {
    return (yield* this.compare(action, null)).chance;
  }

  /**
   * Estimates an action's `cost`: how much lower its chance of winning is than the best action's. `error` is the
   * standard error of `cost`, or `Infinity` if the error is unknown.
   */
  *costOf(action: Action): Work<{ cost: number; error: number }> {
    const { chance, error } = yield* this.compare(action, COST_EFFORT);
    return { cost: (yield* this.bestChance()) - chance, error };
  }

  /** The best action's chance. Rollouts refine the network's estimate, unless that estimate is close to 0 or 1. */
  private *bestChance(): Work<number> {
    const best = yield* this.candidateOf(this.best);
    if (this.isEndgame || Math.abs(logOddsOf(best.rough)) >= SETTLED) return best.rough;
    const rough = { mean: best.rough, variance: varianceOf(best.rough) };
    const { mean } = yield* sampleMean(rough, BEST_EFFORT, (batch) => this.playBatch(best, batch));
    return clampEstimate(mean);
  }

  /**
   * Estimates an action's chance of winning by comparing it with the best action. It measures the gap, which is how
   * much worse the action is, and subtracts that from the best action's chance. `error` is the gap's standard error.
   *
   * `effort` limits the rollouts. If `effort` is `null`, this action gets an equal share of `ALTERNATIVES_EFFORT`,
   * which is divided among all the actions that need rollouts.
   */
  private *compare(action: Action, effort: Effort | null): Work<{ chance: number; error: number }> {
    const bestChance = yield* this.bestChance();
    if (bestChance === 0) return { chance: 0, error: 0 };
    const best = yield* this.candidateOf(this.best);
    const alternative = yield* this.candidateOf(action);
    // The advisor has already preferred `best` to this action. So if this action's estimate is higher, treat the
    // difference as noise, and give both the same chance.
    if (alternative.rough >= best.rough) return { chance: bestChance, error: 0 };
    const error = alternative.isExact ? 0 : Number.POSITIVE_INFINITY;
    if (this.isEndgame) return { chance: alternative.rough, error };
    if (best.rough - alternative.rough < SMALL_GAP) {
      // Rollouts may have moved the best action's log odds away from the network's estimate. Move this action's log
      // odds by the same amount.
      const surprise = logOddsOf(bestChance) - logOddsOf(best.rough);
      return {
        chance: Math.min(bestChance, clampEstimate(sigmoid(logOddsOf(alternative.rough) + surprise))),
        error,
      };
    }
    const gap = yield* this.sampleGap(best, alternative, effort ?? (yield* this.alternativeEffort(best)));
    return { chance: clampEstimate(bestChance - Math.max(0, gap.mean)), error: gap.error };
  }

  private *alternativeEffort(best: Candidate): Work<Effort> {
    const alternatives = new Set<Candidate>();
    for (const action of listActions(this.view)) {
      const candidate = yield* this.candidateOf(action);
      if (best.rough - candidate.rough >= SMALL_GAP) alternatives.add(candidate);
    }
    return { ...ALTERNATIVES_EFFORT, nodes: ALTERNATIVES_EFFORT.nodes / alternatives.size };
  }

  /**
   * Estimates how much higher the chance of `best` is than the chance of `alternative`. Both are rolled out on the same
   * stock orders.
   *
   * The estimate starts from a prior, whose mean is the difference between the two rough chances. The prior's variance
   * is `p * (1 - p)`, where `p` is the rough chance that is closer to 0.5.
   */
  private sampleGap(
    best: Candidate,
    alternative: Candidate,
    effort: Effort,
  ): Work<{ mean: number; error: number }> {
    const variance = Math.max(varianceOf(best.rough), varianceOf(alternative.rough));
    const rough = { mean: best.rough - alternative.rough, variance };
    return sampleMean(rough, effort, (batch) => this.gapsInBatch(best, alternative, batch));
  }

  /**
   * Plays both candidates on the same sampled stocks, and returns the difference for each stock. This pairing (common
   * random numbers) cancels most of the luck.
   */
  private *gapsInBatch(best: Candidate, alternative: Candidate, batch: number): Work<Sample[]> {
    const better = yield* this.playBatch(best, batch);
    const worse = yield* this.playBatch(alternative, batch);
    return better.map(({ result, nodes }, at) => ({
      result: result - worse[at].result,
      nodes: Math.max(nodes, worse[at].nodes),
    }));
  }

  /** Rolls out a candidate once on each stock order of a batch. The results are cached. */
  private *playBatch({ action, batches }: Candidate, batch: number): Work<Sample[]> {
    if (batches[batch]) return batches[batch];
    const { board, advisor } = this;
    this.stocks ??= new SampledStocks(board.stock());
    const start = board.mark();
    this.play(action);
    if (!this.turnsUpCard(action)) advisor.playUntilDeal();
    const approached = board.mark();
    const samples: Sample[] = [];
    for (const { order, cut } of this.stocks.batch(batch)) {
      board.setStockOrder(order, cut);
      this.turnUp(action);
      const sample = advisor.rollOut(TO_THE_END);
      board.rewind(approached);
      samples.push(sample);
      yield sample.nodes;
    }
    board.setStockOrder(this.stocks.sorted);
    board.rewind(start);
    batches[batch] = samples;
    return samples;
  }

  private *candidateOf(action: Action): Work<Candidate> {
    const key = this.keyOf(action);
    const known = this.candidates.get(key);
    if (known) return known;
    const { board, advisor } = this;
    const turnUp = this.turnsUpCard(action) ? () => this.turnUp(action) : undefined;
    const mark = board.mark();
    this.play(action);
    const worked = this.isEndgame ? yield* advisor.solveEndgame(ALTERNATIVE_BUDGET, turnUp) : null;
    const rough = worked ? worked.chance : clampEstimate(yield* this.estimate(action));
    board.rewind(mark);
    const candidate = { action, rough, isExact: worked?.isExact ?? false, batches: [] };
    this.candidates.set(key, candidate);
    return candidate;
  }

  /** The network's estimate for an action. The action must already have been played on the board. */
  private *estimate(action: Action): Work<number> {
    const { advisor } = this;
    if (!this.turnsUpCard(action)) return yield* advisor.estimate();
    if (action.type === 'deal') {
      // The network underrates a deal that is a bad move. It overlooks that a play which was skipped before the deal
      // can still be made after it. So trust the network's estimate only if the deal is about as good as the best
      // action. Otherwise, evaluate the position after each card that could be dealt, and take the average.
      const chance = advisor.estimateDeal();
      if (this.best.type === 'deal') return chance;
      if ((yield* this.candidateOf(this.best)).rough - chance <= SLIGHT_GAP) return chance;
    }
    return yield* advisor.estimateAfter(() => this.turnUp(action));
  }

  private keyOf(action: Action): string {
    const { board } = this;
    const mark = board.mark();
    this.play(action);
    const key = `${action.type} ${board.filled.join()}`;
    board.rewind(mark);
    return key;
  }

  /** Plays an action on the board, but does not reveal a stock card. `turnUp` does that part. */
  private play(action: Action): void {
    if (action.type === 'deal') return;
    const { board } = this;
    const foundation = FOUNDATIONS.indexOf(action.to);
    const filled = board.firstFilled[foundationSuit(foundation)];
    const slot = board.rules.nextSlot(filled, foundationKind(foundation));
    if (board.wasteSize > 0) board.pop();
    // `Board` automatically makes every play that cannot be a mistake, so it may have made this play already. If the
    // slot on the foundation is still empty, play the card there now.
    if (board.nextSlot(foundation) === slot && board.canCommit(foundation)) board.commit(foundation);
  }

  /**
   * Whether an action reveals a stock card. A deal does. So does playing a reserve card while the waste is empty,
   * because the stock then refills the reserve.
   */
  private turnsUpCard(action: Action): boolean {
    return action.type === 'deal' || (this.view.waste.length === 0 && this.view.stockCount > 0);
  }

  /**
   * Deals the next stock card onto the board's waste. If `action` is a play that reveals this card, the card then moves
   * on to refill the emptied reserve.
   */
  private turnUp(action: Action): void {
    this.board.deal();
    if (action.type !== 'deal' && this.turnsUpCard(action)) this.board.pop();
  }
}
