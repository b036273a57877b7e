import { basename } from 'node:path';
import type { Ending } from '../../arena/game-report.js';
import { describeThrown } from '../../base/thrown.js';
import { formatShareCode } from '../../index.js';

/** Describes why a bot failed to make a move. */
export interface Failure {
  readonly message: string;
  /** The line of the bot's own code that threw, such as `bot.mjs:12`. */
  readonly where?: string | undefined;
}

/**
 * One player's game of one deal, as a worker reports it and the log stores it. For the solver, only `outcome` is set.
 */
export interface GameRecord {
  readonly outcome: Ending['outcome'] | 'unfinished';
  readonly cardsPlayed?: number | undefined;
  /** The share code of the game at its end, or at its most recent fault. */
  readonly shareCode?: string | undefined;
  readonly fault?: (Failure & { readonly step: number }) | undefined;
  /**
   * For an unfinished game: the moves played since the position in `shareCode`, or since the start if there is no share
   * code.
   */
  readonly actions?: string | undefined;
  /**
   * How many random numbers the bot has used so far. A resumed game skips that many, so that it plays as if never
   * stopped.
   */
  readonly draws?: number | undefined;
  /** How many times the game has been continued after a fault. */
  readonly continued?: number | undefined;
}

/**
 * The folder of this package's built files. `failureOf` skips stack frames in this folder when it looks for the bot's
 * own code. Skipping `node_modules` is not enough, because the package may be installed elsewhere.
 */
const BUILT_FILES = new URL('..', import.meta.url).href;

/**
 * Converts a value that a bot threw to a `Failure`. Its `where` is the first stack frame that is not in Node, in a
 * dependency or in this package.
 */
export function failureOf(thrown: unknown): Failure {
  const frames = String((thrown as Error | null)?.stack).matchAll(/^ +at (?:.*? \()?(.+:\d+):\d+\)?$/gm);
  const own = [...frames].find(([, line]) => !/node:|node_modules/.test(line) && !line.includes(BUILT_FILES));
  return { message: describeThrown(thrown), where: own && basename(own[1]) };
}

export function describeFailure({ message, where }: Failure): string {
  return where ? `${message} (at ${where})` : message;
}

/**
 * Converts the arena's report to a `GameRecord`. It includes a share code if the game has a fault or `wantsShareCode`
 * is set.
 */
export function recordOf(ending: Ending, wantsShareCode = false, where?: string): GameRecord {
  const { outcome, cardsPlayed, state, fault } = ending;
  const shareCode = fault?.shareCode ?? (state && wantsShareCode ? formatShareCode(state) : undefined);
  return {
    outcome,
    cardsPlayed,
    shareCode,
    fault: fault && { step: fault.step, message: fault.message, where },
  };
}
