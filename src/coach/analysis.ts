import type { Work } from '../base/work.js';
import { Advisor, ENDGAME_BUDGET } from '../bots/advisor.js';
import { ENDGAME_CARDS } from '../bots/endgame.js';
import type { Horizon, Sample } from '../bots/playout.js';
import type { Action } from '../game/actions.js';
import { listActions } from '../game/legality.js';
import type { PlayerView } from '../game/state.js';
import type { Admitted } from '../game/validity/admission.js';
import { sigmoid } from '../network/network.js';
import { foundationKind, foundationSuit } from '../rules/pile-numbers.js';
import { FOUNDATIONS } from '../rules/piles.js';
import type { Board } from '../search/board.js';
import { logOddsOf, unproven } from './chance.js';
import { type Effort, sampleMean, varianceOf } from './sampling.js';
import { SampledStocks } from './stocks.js';

/** What an action leads to. Many plays lead to the same, and share one of these. */
interface Candidate {
  /** One of the actions that lead here. */
  readonly action: Action;
  /** The network's chance, or in an endgame, the one that was worked out. */
  readonly rough: number;
  /** Whether it was worked out over every plan and every order of the stock. */
  readonly isExact: boolean;
  /** Its playouts so far, by batch. */
  readonly batches: Sample[][];
}

const BEST_EFFORT: Effort = { error: 0.034, nodes: 300_000 };
const COST_EFFORT: Effort = { error: 0.035, nodes: 350_000 };
/** The alternatives of one view share these nodes. */
const ALTERNATIVES_EFFORT: Effort = { error: 0.05, nodes: 200_000 };
/** The other actions of an endgame each get half the budget that finds the best. */
const ALTERNATIVE_BUDGET = ENDGAME_BUDGET / 2;
/** A rough chance at two moves errs alike for both. So it tells a gap this small more finely than sampling could. */
export const SMALL_GAP = 0.04;
/** A deal that seems to cost less than this is not worth a closer look. */
const SLIGHT_GAP = 0.01;
/** Past these log odds, under 2% or over 98%, the network is seldom far wrong, and a result is not in doubt. */
const SETTLED = 4;
const TO_THE_END: Horizon = { deals: Number.POSITIVE_INFINITY, logOdds: SETTLED };

/** An advisor takes longer to make than a hint does, so one that no analysis is using is kept for the next. */
let spare: Advisor | undefined;

/** All that the coach knows of one view. Its questions may be asked in any order, and give the same answers. */
export class Analysis {
  /** The action to advise. */
  readonly best: Action;
  /** With so few cards unseen, every order of them is worked through. A rough chance is then the last word. */
  readonly isEndgame: boolean;
  /** Whether nothing can be built on the waste's card while the cards under it stay buried. */
  readonly isWasteCardIdle: boolean;
  private readonly board: Board;
  private readonly candidates = new Map<string, Candidate>();
  private stocks: SampledStocks | undefined;

  /** Analyses a game that is not over. The analysis has a board to itself, and lasts until `ask` returns. */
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

  /** An action's chance, quickly and roughly. No action's is above the best one's. */
  *roughChanceOf(action: Action): Work<number> {
    const best = yield* this.candidateOf(this.best);
    return best.rough === 0 ? 0 : Math.min(best.rough, (yield* this.candidateOf(action)).rough);
  }

  /** An action's chance, as hints and ratings give it. */
  *chanceOf(action: Action): Work<number> {
    return (yield* this.compare(action, null)).chance;
  }

  /** What an action loses against the best, from a closer look. The standard error is infinite where it is unknown. */
  *costOf(action: Action): Work<{ cost: number; error: number }> {
    const { chance, error } = yield* this.compare(action, COST_EFFORT);
    return { cost: (yield* this.bestChance()) - chance, error };
  }

  /** Only a chance in doubt is played out. An even one needs the most stocks, and a lopsided one few. */
  private *bestChance(): Work<number> {
    const best = yield* this.candidateOf(this.best);
    if (this.isEndgame || Math.abs(logOddsOf(best.rough)) >= SETTLED) return best.rough;
    const rough = { mean: best.rough, variance: varianceOf(best.rough) };
    return unproven((yield* sampleMean(rough, BEST_EFFORT, (batch) => this.playBatch(best, batch))).mean);
  }

  /** An action's chance is the best one's, less the gap between them. With no `effort`, it gets an alternative's share. */
  private *compare(action: Action, effort: Effort | null): Work<{ chance: number; error: number }> {
    const bestChance = yield* this.bestChance();
    if (bestChance === 0) return { chance: 0, error: 0 };
    const best = yield* this.candidateOf(this.best);
    const alternative = yield* this.candidateOf(action);
    // The best action was chosen over this one, so a higher rough chance here is the estimate's error.
    if (alternative.rough >= best.rough) return { chance: bestChance, error: 0 };
    const error = alternative.isExact ? 0 : Number.POSITIVE_INFINITY;
    if (this.isEndgame) return { chance: alternative.rough, error };
    if (best.rough - alternative.rough < SMALL_GAP) {
      // Whatever the playouts found out about the best move holds for this one too.
      const surprise = logOddsOf(bestChance) - logOddsOf(best.rough);
      return {
        chance: Math.min(bestChance, unproven(sigmoid(logOddsOf(alternative.rough) + surprise))),
        error,
      };
    }
    const gap = yield* this.sampleGap(best, alternative, effort ?? (yield* this.alternativeEffort(best)));
    return { chance: unproven(bestChance - Math.max(0, gap.mean)), error: gap.error };
  }

  private *alternativeEffort(best: Candidate): Work<Effort> {
    const alternatives = new Set<Candidate>();
    for (const action of listActions(this.view)) {
      const candidate = yield* this.candidateOf(action);
      if (best.rough - candidate.rough >= SMALL_GAP) alternatives.add(candidate);
    }
    return { ...ALTERNATIVES_EFFORT, nodes: ALTERNATIVES_EFFORT.nodes / alternatives.size };
  }

  /** Until the samples say otherwise, the two are taken to differ by chance about as often as either is in doubt. */
  private sampleGap(
    best: Candidate,
    alternative: Candidate,
    effort: Effort,
  ): Work<{ mean: number; error: number }> {
    const variance = Math.max(varianceOf(best.rough), varianceOf(alternative.rough));
    const rough = { mean: best.rough - alternative.rough, variance };
    return sampleMean(rough, effort, (batch) => this.gapsInBatch(best, alternative, batch));
  }

  /** Stock by stock, so that luck which both meet alike drops out. */
  private *gapsInBatch(best: Candidate, alternative: Candidate, batch: number): Work<Sample[]> {
    const better = yield* this.playBatch(best, batch);
    const worse = yield* this.playBatch(alternative, batch);
    return better.map(({ result, nodes }, at) => ({
      result: result - worse[at].result,
      nodes: Math.max(nodes, worse[at].nodes),
    }));
  }

  /** Plays a candidate to the end on each stock of a batch, unless that has been done. */
  private *playBatch({ action, batches }: Candidate, batch: number): Work<Sample[]> {
    if (batches[batch]) return batches[batch];
    const { board, advisor } = this;
    this.stocks ??= new SampledStocks(board.stock());
    const start = board.mark();
    this.play(action);
    if (!this.turnsUpCard(action)) advisor.approachDeal();
    const approached = board.mark();
    const samples: Sample[] = [];
    for (const { order, cut } of this.stocks.batch(batch)) {
      board.layStock(order, cut);
      this.turnUp(action);
      const sample = advisor.playOn(TO_THE_END);
      board.rewind(approached);
      samples.push(sample);
      yield sample.nodes;
    }
    board.layStock(this.stocks.sorted);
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
    const worked = this.isEndgame ? yield* advisor.workOut(ALTERNATIVE_BUDGET, turnUp) : null;
    const rough = worked ? worked.chance : unproven(yield* this.estimate(action));
    board.rewind(mark);
    const candidate = { action, rough, isExact: worked?.isExact ?? false, batches: [] };
    this.candidates.set(key, candidate);
    return candidate;
  }

  /** The network's chance for an action that has been played on the board. */
  private *estimate(action: Action): Work<number> {
    const { advisor } = this;
    if (!this.turnsUpCard(action)) return yield* advisor.estimate();
    if (action.type === 'deal') {
      // The network has seen few careless deals, and overlooks that the plays passed up can still be made after them.
      // So its word is taken only for a deal that is about as good as the best action.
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

  /** Makes an action on the board, all but the card that it may turn up. */
  private play(action: Action): void {
    if (action.type === 'deal') return;
    const { board } = this;
    const foundation = FOUNDATIONS.indexOf(action.to);
    const slot = board.rules.nextSlot(
      board.firstFilled[foundationSuit(foundation)],
      foundationKind(foundation),
    );
    if (board.wasteSize > 0) board.pop();
    // An eager play is one that the board has made already.
    if (board.nextSlot(foundation) === slot && board.canCommit(foundation)) board.commit(foundation);
  }

  /** A deal does, and so does a play on an empty waste, since an unseen card fills its reserve. */
  private turnsUpCard(action: Action): boolean {
    return action.type === 'deal' || (this.view.waste.length === 0 && this.view.stockCount > 0);
  }

  /** Turns up the next card: the action's own, or else that of the deal which ends its plan. */
  private turnUp(action: Action): void {
    this.board.deal();
    if (action.type !== 'deal' && this.turnsUpCard(action)) this.board.pop();
  }
}
