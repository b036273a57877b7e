import { finish } from '../base/work.js';
import { advisor } from '../bots/advisor.js';
import { type Action, sameAction } from '../game/actions.js';
import { type Admitted, admitView } from '../game/gate.js';
import { checkActionIsWhole, listActions } from '../game/legality.js';
import type { PlayerView } from '../game/state.js';
import { sigmoid } from '../network/network.js';
import { logOddsOf, unproven } from './chance.js';
import { Judge, type Prospect } from './judge.js';
import { type Effort, Sampler } from './sampler.js';

/** An entry of {@link rateActions}. */
export interface RatedAction {
  /** A legal action. */
  readonly action: Action;
  /** The chance of winning after it, with good play, from 0 to 1. */
  readonly winChance: number;
}

export const BEST_EFFORT: Effort = { error: 0.035, nodes: 300_000 };
/** The rivals of one view share these nodes. */
const RIVAL_EFFORT: Effort = { error: 0.05, nodes: 200_000 };
/** A glance at two moves errs alike for both. So it tells a gap this small more finely than sampling could. */
export const SMALL_GAP = 0.04;

/** The one check of a view that the coach makes. It gives the legal actions. */
export function checkedActions(view: Admitted<PlayerView>): Action[] {
  checkActionIsWhole(view);
  const legal = listActions(view);
  return legal;
}

/** The chances of one view: the best action's at once, and the others' when they are asked for. */
export class Ratings {
  readonly best: RatedAction;
  private readonly judge: Judge;
  private readonly sampler: Sampler;
  private readonly legal: readonly Action[];
  private readonly bestProspect: Prospect;

  constructor(view: Admitted<PlayerView>, legal: readonly Action[]) {
    this.legal = legal;
    this.judge = new Judge(advisor(), view);
    this.sampler = new Sampler(this.judge);
    const best = finish(this.judge.best());
    this.bestProspect = best;
    const winChance = this.judge.isEndgame ? best.chance : finish(this.sampler.chanceOf(best, BEST_EFFORT));
    this.best = { action: best.action, winChance };
  }

  /** The other legal actions that pass a test, the best first. */
  others(isWanted: (action: Action) => boolean = () => true): RatedAction[] {
    return (
      this.legal
        .filter((action) => !sameAction(action, this.best.action) && isWanted(action))
        // The best action was chosen over this one, so a higher figure here is the estimate's error.
        .map((action) => ({ action, winChance: Math.min(this.chanceAfter(action), this.best.winChance) }))
        .sort((a, b) => b.winChance - a.winChance)
    );
  }

  private chanceAfter(action: Action): number {
    const { judge, bestProspect, best } = this;
    if (best.winChance === 0) return 0;
    const prospect = finish(judge.prospectOf(action));
    if (judge.isEndgame) return prospect.chance;
    if (prospect === bestProspect) return best.winChance;
    if (!this.isWorthPlayingOut(prospect)) {
      // Whatever the playouts found out about the best move holds for this one too.
      const surprise = logOddsOf(best.winChance) - logOddsOf(bestProspect.chance);
      return unproven(sigmoid(logOddsOf(prospect.chance) + surprise));
    }
    const rivals = new Set(
      this.legal.map((each) => finish(judge.prospectOf(each))).filter((each) => this.isWorthPlayingOut(each)),
    );
    const effort = { ...RIVAL_EFFORT, nodes: RIVAL_EFFORT.nodes / rivals.size };
    return unproven(best.winChance - finish(this.sampler.costOf(prospect, bestProspect, effort)).cost);
  }

  private isWorthPlayingOut(prospect: Prospect): boolean {
    return this.bestProspect.chance - prospect.chance >= SMALL_GAP;
  }
}

/**
 * Every legal action with its chance of winning, the best first. It uses only what a player can see, and the same
 * view always gives the same list. A finished game gives an empty one.
 *
 * @example
 * ```ts
 * import { createGame, playerView } from 'royal-rendezvous';
 * import { rateActions } from 'royal-rendezvous/bots';
 *
 * const [best, ...others] = rateActions(playerView(createGame({ seed: 1 })));
 * console.log(best.action, best.winChance, others.length);
 * ```
 */
export function rateActions(given: PlayerView): RatedAction[] {
  const view = admitView(given);
  const legal = checkedActions(view);
  if (legal.length === 0) return [];
  const ratings = new Ratings(view, legal);
  return [ratings.best, ...ratings.others()];
}
