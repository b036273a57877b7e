// The game loop that `runArena`, `runArenaAsync` and the command-line tool share. It is the only place that decides a
// game's outcome:
//
// - A game that ends by the rules is won or lost.
// - If the bot returns anything but a legal action, it forfeits. The game is lost, and has a fault.
// - If the bot throws or exceeds the time limit, the game is undecided, and has a fault.
//
// From `apply.js`, `legality.js`, `view.js` and `share.js`, import only functions that the package exports. The build
// of the command-line tool redirects those imports to the package's main entry, so that the tool does not get a second
// copy of the game engine (see `tsup.config.ts`).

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

/**
 * A function that asks the player for one move, and returns the answer. It calls `makeSignal` to get an abort signal
 * only if the player is a `StoppableBot`.
 */
export type Question = (makeSignal: () => Signal) => unknown;

/**
 * A game in progress, as a generator. It yields a `Question` function whenever it needs the player's answer. The caller
 * calls that function, and passes the answer to the generator's `next`, or an error to its `throw`. This lets
 * synchronous and asynchronous callers share one game loop.
 */
export type Playing = Generator<Question, Ending, unknown>;

/**
 * Builds the report of a bot's game from its last state. If the game is not over, the bot must have failed. The report
 * then has the given `outcome`, and a fault with the given `message`.
 */
export function endingOf(state: GameState, message = '', outcome: Ending['outcome'] = 'undecided'): Ending {
  const deal = state.seed ?? '';
  const status = gameStatus(state);
  const ending = { deal, state, cardsPlayed: cardsPlayed(state) };
  if (status !== 'playing') return { ...ending, outcome: status };
  const step = (state.log.at(-1)?.step ?? 0) + 1;
  return { ...ending, outcome, fault: { deal, step, message, shareCode: formatShareCode(state) } };
}

/**
 * Builds the fault message for a bot whose `answer` was not a legal action. `refusal` is the error that `applyAction`
 * threw. If `answer` is not an action at all, the message shows it. So a bot can give up by returning a string that
 * says why.
 */
function describeForfeit(answer: unknown, refusal: unknown): string {
  if (!isGameError(refusal) || refusal.code !== 'malformed-action') return describeThrown(refusal);
  const advice = typeof answer === 'number' ? '. Convert a number with simulator.toAction.' : '';
  return `The bot returned no action: ${describeThrown(answer)}${advice}`;
}

/**
 * Plays a game from `start` until it ends or the bot fails. An error from a solver is not a fault, and propagates to
 * the caller. The default `random` is seeded with the deal number, so a game plays the same way in any run.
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
      // An exception normally leaves the game undecided. But a bot made by `policyBot` throws `masked-action` when it
      // chooses an illegal action, and an illegal action loses the game.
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
