import { type AsyncBot, type AsyncPlayer, runArenaAsync } from '../bots.js';
import { formatShareCode, parseShareCode, playedActions, progress, seededRandom } from '../index.js';
import type { LoggedGame } from './simulate/log-line.js';
import type { GameTask, Job } from './thread-protocol.js';

/**
 * The bot, for a game that goes on from a position: the moves up to there are made for it. It gets new random numbers
 * each time, so that one which fails by chance does not fail in the same place for ever.
 */
function goingOn(bot: AsyncBot, { deal, shareCode, continued = 0 }: GameTask): AsyncBot {
  if (shareCode === undefined) return bot;
  const moves = playedActions(parseShareCode(shareCode));
  const random = seededRandom(`${deal} ${continued}`);
  return (view) => moves[progress(view).steps] ?? bot(view, random);
}

/** Has the arena play a task, and gives the game as a log holds it. */
export async function playTask(player: AsyncPlayer, task: GameTask, { run }: Job): Promise<LoggedGame> {
  const { deal, continued } = task;
  let game: LoggedGame | undefined;
  await runArenaAsync(typeof player === 'function' ? goingOn(player, task) : player, {
    ...run?.variant,
    deals: [deal],
    onGame({ outcome, cardsPlayed, state, fault }) {
      const shareCode = fault?.shareCode ?? (run?.isLogged && state ? formatShareCode(state) : undefined);
      game = {
        outcome,
        cardsPlayed,
        shareCode,
        fault: fault && { step: fault.step, message: fault.message },
        continued,
      };
    },
  });
  return game as LoggedGame;
}
