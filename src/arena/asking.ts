import { newAborter, type Signal, startTimer } from '../base/host.js';
import type { Random } from '../base/random.js';
import type { PlayerView } from '../game/state.js';
import type { AsyncBot, StoppableBot } from './players.js';

/** Something to ask a player. `signal` is made only for a bot that wants it. */
export type Question = (signal: () => Signal) => unknown;

export function questionFor(bot: AsyncBot | StoppableBot, view: PlayerView, random: Random): Question {
  return (signal) =>
    typeof bot === 'function' ? bot(view, random) : bot.act(view, { random, signal: signal() });
}

/** Asks a player, and gives up at the time limit. While it waits, `stoppers` has a function that gives up at once. */
export function askInTime(
  ask: Question,
  limitMs: number,
  stoppers: Set<(reason: unknown) => void>,
): Promise<unknown> {
  let aborter: ReturnType<typeof newAborter> | undefined;
  let stop: (reason: unknown) => void;
  let stopTimer: (() => void) | undefined;
  return new Promise((resolve, reject) => {
    stop = (reason) => {
      reject(reason);
      aborter?.abort(reason);
    };
    stoppers.add(stop);
    const stopAsLate = (): void => stop(new Error(`The bot took more than ${limitMs} ms over a move.`));
    const end = Date.now() + limitMs;
    if (Number.isFinite(limitMs)) stopTimer = startTimer(limitMs, stopAsLate);
    const answer = ask(() => {
      aborter = newAborter();
      return aborter.signal;
    });
    // No timer can stop a bot that holds the thread, but it is late all the same.
    if (Date.now() > end) stopAsLate();
    Promise.resolve(answer).then(resolve, reject);
  }).finally(() => {
    stopTimer?.();
    stoppers.delete(stop);
  });
}
