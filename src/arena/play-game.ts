import type { Signal } from '../base/host.js';
import { refuseType } from '../base/input.js';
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
import type { Ending } from './game-report.js';
import { type AsyncPlayer, hasMethod } from './players.js';
import type { Fault } from './results.js';

/** Something to ask a player. `signal` is made only for a bot that wants it. */
export interface Question {
  readonly ask: (signal: () => Signal) => unknown;
  /** Only a move has a time limit. A solver has its own budget. */
  readonly isMove: boolean;
}

/** A game that is being played. Its driver asks each question, and gives it the answer or throws the error into it. */
export type Playing = Generator<Question, Ending, unknown>;

const OUTCOMES = new Map<unknown, Ending['outcome']>([
  ['winnable', 'won'],
  ['unwinnable', 'lost'],
  ['unknown', 'undecided'],
]);

function endingOf(state: Admitted<GameState>): Ending {
  const outcome = statusOf(state) === 'won' ? 'won' : 'lost';
  return { deal: state.seed as string, outcome, state, cardsPlayed: cardsPlayed(state) };
}

function faultOf(state: Admitted<GameState>, error: unknown): Fault {
  return {
    deal: state.seed as string,
    step: stepCount(state) + 1,
    message: describeThrown(error),
    shareCode: formatShareCode(state),
  };
}

/** The arena's one loop. A bot that throws or plays illegally loses the game, but a solver's error ends the run. */
export function* playGame(player: AsyncPlayer, deal: string, { rules, reserveCount }: Variant): Playing {
  const start = admitState(createGame({ seed: deal, rules, reserveCount }));
  if (typeof player !== 'function' && hasMethod(player, 'solve')) {
    const result = (yield { ask: () => player.solve(start), isMove: false }) as { verdict?: unknown } | null;
    const outcome =
      OUTCOMES.get(result?.verdict) ?? refuseType('solve', 'a result with a verdict from solve', result);
    return { deal, outcome };
  }

  // Each game has its own numbers, so a deal plays the same in any range and on any thread.
  const random = seededRandom(deal);
  let game = start;
  while (statusOf(game) === 'playing') {
    const view = viewOf(game);
    const ask: Question['ask'] = (signal) =>
      typeof player === 'function' ? player(view, random) : player.act(view, { random, signal: signal() });
    try {
      game = play(game, (yield { ask, isMove: true }) as Action);
    } catch (error) {
      return { ...endingOf(game), fault: faultOf(game, error) };
    }
  }
  return endingOf(game);
}
