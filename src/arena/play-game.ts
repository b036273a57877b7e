// The one game loop of `runArena`, `runArenaAsync` and the command, and so the one place that decides an outcome:
//
// - A game that ends by the rules is won or lost.
// - If the bot returns anything but a legal action, it forfeits. The game is lost, and has a fault.
// - If the bot throws or is late, the game is undecided, and has a fault.
//
// The command's worker bundles this file, and takes the engine from the built entry. So this file may call only the
// engine's public functions.

import { isGameError } from '../base/errors.js';
import type { Signal } from '../base/host.js';
import { type Random, seededRandom } from '../base/random.js';
import { describeThrown } from '../base/thrown.js';
import type { Action } from '../game/actions.js';
import { applyAction } from '../game/apply.js';
import { gameStatus } from '../game/legality.js';
import { cardsPlayed, type GameState } from '../game/state.js';
import { playerView } from '../game/view.js';
import { formatShareCode } from '../saves/share.js';
import { type Ending, outcomeOf } from './game-report.js';
import { type AsyncPlayer, isSolver } from './players.js';

/** One call of a player. It gets a function that makes an abort signal, since most players need no signal. */
export type Question = (makeSignal: () => Signal) => unknown;

/** A game in progress. The caller asks each question that it yields, and passes the answer or the error back in. */
export type Playing = Generator<Question, Ending, unknown>;

/** The report of a bot's game. If the game is not over, it gets a fault with this message, and this outcome. */
export function endingOf(state: GameState, message = '', outcome: Ending['outcome'] = 'undecided'): Ending {
  const deal = state.seed ?? '';
  const status = gameStatus(state);
  const ending = { deal, state, cardsPlayed: cardsPlayed(state) };
  if (status !== 'playing') return { ...ending, outcome: status };
  const step = (state.log.at(-1)?.step ?? 0) + 1;
  return { ...ending, outcome, fault: { deal, step, message, shareCode: formatShareCode(state) } };
}

/** Explains a forfeit. A bot that gives up on purpose returns its reason, so an answer that is no action is shown. */
function describeForfeit(answer: unknown, refusal: unknown): string {
  if (!isGameError(refusal) || refusal.code !== 'malformed-action') return describeThrown(refusal);
  return `The bot returned no action: ${describeThrown(answer)}`;
}

/**
 * Plays a game from `start` to its end or to a fault. An error of a solver is no fault: it is thrown on to the caller.
 * By default the random numbers depend only on the deal, so a game plays the same in any range and in any process.
 */
export function* playGame(
  player: AsyncPlayer,
  start: GameState,
  random: Random = seededRandom(start.seed ?? 0),
): Playing {
  if (isSolver(player))
    return { deal: start.seed ?? '', outcome: outcomeOf(yield () => player.solve(start)) };

  let game = start;
  while (gameStatus(game) === 'playing') {
    const view = playerView(game);
    let answer: unknown;
    try {
      answer = yield (makeSignal) =>
        typeof player === 'function'
          ? player(view, random)
          : player.act(view, { random, signal: makeSignal() });
    } catch (error) {
      // `policyBot` throws this error when its policy returns an illegal action, which is a forfeit.
      const isForfeit = isGameError(error) && error.details.reason === 'masked-action';
      return endingOf(game, describeThrown(error), isForfeit ? 'lost' : 'undecided');
    }
    try {
      game = applyAction(game, answer as Action);
    } catch (refusal) {
      return endingOf(game, describeForfeit(answer, refusal), 'lost');
    }
  }
  return endingOf(game);
}
