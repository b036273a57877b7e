import type { Work } from '../base/work.js';
import type { Horizon } from '../bots/playout.js';
import { logOddsOf, unproven } from './chance.js';
import type { Judge, Prospect } from './judge.js';
import { CUTS, SampledStocks } from './stocks.js';

/** How closely a figure is wanted. Work is counted, not timed, so the same view always gives the same answer. */
export interface Effort {
  /** The standard error at which sampling stops. */
  readonly error: number;
  /** The work at which it stops anyway. */
  readonly nodes: number;
}

/** What a choice costs against the best, and the standard error of that. */
export interface Cost {
  readonly cost: number;
  readonly error: number;
}

/** Past these log odds, under 2% or over 98%, the network is seldom far wrong, and a result is not in doubt. */
const SETTLED = 4;
const TO_THE_END: Horizon = { turns: Number.POSITIVE_INFINITY, logOdds: SETTLED };
/** The network's glance counts for as much as this many sampled stocks. */
const GLANCE_WEIGHT = 16;
const LEAST_SAMPLES = 16;

function isInDoubt({ chance }: Prospect): boolean {
  return Math.abs(logOddsOf(chance)) < SETTLED;
}

/** Plays the prospects of one view to the end, all on the same sampled stocks. */
export class Sampler {
  private readonly judge: Judge;
  private readonly stocks: SampledStocks;
  /** By prospect and by stock: the result, and the work that it took. */
  private readonly samples = new Map<Prospect, { result: number; nodes: number }[]>();

  constructor(judge: Judge) {
    this.judge = judge;
    this.stocks = new SampledStocks(judge.advisor.board);
  }

  /** An even chance needs the most stocks, and a lopsided one few. */
  *chanceOf(prospect: Prospect, effort: Effort): Work<number> {
    if (!isInDoubt(prospect)) return prospect.chance;
    let [total, weight, nodes] = [GLANCE_WEIGHT * prospect.chance, GLANCE_WEIGHT, 0];
    for (let count = CUTS; ; count += CUTS) {
      for (const sample of yield* this.lastLapOf(prospect, count)) {
        total += sample.result;
        nodes += sample.nodes;
        weight++;
      }
      const chance = total / weight;
      const error = Math.sqrt((chance * (1 - chance)) / weight);
      if (nodes >= effort.nodes || (count >= LEAST_SAMPLES && error <= effort.error)) return unproven(chance);
    }
  }

  /** Stock by stock, so that luck which both meet alike drops out. */
  *costOf(choice: Prospect, best: Prospect, effort: Effort): Work<Cost> {
    const glance = best.chance - choice.chance;
    // Until the samples say otherwise, the two are taken to differ by chance about as often as either is in doubt.
    const spread = Math.max(...[best, choice].map(({ chance }) => chance * (1 - chance)));
    let [total, squares, weight, nodes] = [
      GLANCE_WEIGHT * glance,
      GLANCE_WEIGHT * (spread + glance ** 2),
      GLANCE_WEIGHT,
      0,
    ];
    for (let count = CUTS; ; count += CUTS) {
      const better = yield* this.lastLapOf(best, count);
      const chosen = yield* this.lastLapOf(choice, count);
      for (let at = 0; at < CUTS; at++) {
        const difference = better[at].result - chosen[at].result;
        total += difference;
        squares += difference ** 2;
        nodes += Math.max(better[at].nodes, chosen[at].nodes);
        weight++;
      }
      const cost = total / weight;
      const error = Math.sqrt((squares / weight - cost ** 2) / weight);
      if (nodes >= effort.nodes || (count >= LEAST_SAMPLES && error <= effort.error))
        return { cost: Math.max(0, cost), error };
    }
  }

  /** The last `CUTS` of a prospect's first `count` samples. Those that are not known yet are played now. */
  private *lastLapOf(prospect: Prospect, count: number): Work<{ result: number; nodes: number }[]> {
    const { judge, stocks } = this;
    const { board, playout } = judge.advisor;
    const samples = this.samples.get(prospect) ?? [];
    this.samples.set(prospect, samples);
    if (samples.length < count) {
      const start = board.mark();
      judge.approach(prospect.action);
      const approached = board.mark();
      while (samples.length < count) {
        stocks.lay(samples.length);
        judge.turnUp(prospect.action);
        playout.nodes = 0;
        samples.push({ result: playout.playOn(TO_THE_END), nodes: playout.nodes });
        board.rewind(approached);
        yield playout.nodes;
      }
      stocks.putBack();
      board.rewind(start);
    }
    return samples.slice(count - CUTS, count);
  }
}
