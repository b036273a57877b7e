import { seededRandom } from '../base/random.js';
import { describeThrown } from '../base/thrown.js';
import type { Action } from '../game/actions.js';
import { type Admitted, admitState } from '../game/admission.js';
import { play } from '../game/apply.js';
import { createGame } from '../game/create.js';
import { statusOf } from '../game/legality.js';
import { stepCount } from '../game/log.js';
import { cardsPlayed, type GameState } from '../game/state.js';
import { viewOf } from '../game/view.js';
import type { Variant } from '../rules/variant.js';
import { formatShareCode } from '../saves/share.js';
import { type Question, questionFor } from './asking.js';
import { type Ending, outcomeOf } from './game-report.js';
import { type AsyncPlayer, isSolver } from './players.js';

/** A game that is being played. Its driver asks each question, and gives it the answer or throws the error into it. */
export type Playing = Generator<Question, Ending, unknown>;

function endingOf(state: Admitted<GameState>): Ending {
  const outcome = statusOf(state) === 'won' ? 'won' : 'lost';
  return { deal: state.seed as string, outcome, state, cardsPlayed: cardsPlayed(state) };
}

/** The arena's one loop. A bot that throws or plays illegally loses the game, but a solver's error ends the run. */
export function* playGame(player: AsyncPlayer, deal: string, { rules, reserveCount }: Variant): Playing {
  const start = admitState(createGame({ seed: deal, rules, reserveCount }));
  if (isSolver(player)) {
    const result = yield () => player.solve(start);
    return { deal, outcome: outcomeOf(result) };
  }

  // Each game has its own numbers, so a deal plays the same in any range and on any thread.
  const random = seededRandom(deal);
  let game = start;
  while (statusOf(game) === 'playing') {
    try {
      game = play(game, (yield questionFor(player, viewOf(game), random)) as Action);
    } catch (error) {
      const [step, message] = [stepCount(game) + 1, describeThrown(error)];
      return { ...endingOf(game), fault: { deal, step, message, shareCode: formatShareCode(game) } };
    }
  }
  return endingOf(game);
}
