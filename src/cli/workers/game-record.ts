import { basename } from 'node:path';
import type { Ending } from '../../arena/game-report.js';
import { describeThrown } from '../../base/thrown.js';
import { formatShareCode } from '../../index.js';

/** Why a bot made no move. */
export interface Failure {
  readonly message: string;
  /** The line of the bot's own code that threw, such as `bot.mjs:12`. */
  readonly where?: string | undefined;
}

/** One player's game of a deal, as a worker reports it and a log stores it. A solver's game has only an outcome. */
export interface GameRecord {
  readonly outcome: Ending['outcome'] | 'unfinished';
  readonly cardsPlayed?: number | undefined;
  /** The game up to its end, or up to its latest fault. */
  readonly shareCode?: string | undefined;
  readonly fault?: (Failure & { readonly step: number }) | undefined;
  /** In an unfinished game: the moves after the position in `shareCode`, or from the start if there is no share code. */
  readonly actions?: string | undefined;
  /** How many random numbers the bot has drawn, if the game can be continued. */
  readonly draws?: number | undefined;
  /** How many times the game has been continued after a fault. */
  readonly continued?: number | undefined;
}

/** The folder of this package's built files, which is outside `node_modules` in a checkout. */
const BUILT_FILES = new URL('..', import.meta.url).href;

/** Describes a thrown value. The first stack frame outside Node and the installed packages is the bot's own. */
export function failureOf(thrown: unknown): Failure {
  const frames = String((thrown as Error | null)?.stack).matchAll(/^ +at (?:.*? \()?(.+:\d+):\d+\)?$/gm);
  const own = [...frames].find(([, line]) => !/node:|node_modules/.test(line) && !line.includes(BUILT_FILES));
  return { message: describeThrown(thrown), where: own && basename(own[1]) };
}

export function describeFailure({ message, where }: Failure): string {
  return where ? `${message} (at ${where})` : message;
}

/** Converts the arena's report of a game. A game with a fault always gets its share code. */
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
