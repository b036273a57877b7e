import { basename } from 'node:path';
import { describeThrown } from '../../base/thrown.js';
import type { GameReport } from '../../bots.js';
import { formatShareCode, type GameState, gameStatus, progress } from '../../index.js';
import { SHUFFLED_COUNT } from '../../rules/counts.js';

/** Why a bot made no move. */
export interface Failure {
  readonly message: string;
  /** The bot's own line that threw, such as `bot.mjs:12`. */
  readonly where?: string | undefined;
}

/** One player's game, played to its end or to a fault. A solver's has only its outcome. */
export interface EndedGame {
  readonly outcome: GameReport['outcome'];
  readonly cardsPlayed?: number | undefined;
  /** The game as far as it was played. */
  readonly shareCode?: string | undefined;
  readonly fault?: (Failure & { readonly step: number }) | undefined;
  /** After a fault: how many random numbers the bot had drawn. */
  readonly draws?: number | undefined;
}

/** The folder of this package's built files, which is outside `node_modules` in a checkout. */
const BUILT_FILES = new URL('..', import.meta.url).href;

export function failureOf(thrown: unknown): Failure {
  const frames = String((thrown as Error | null)?.stack).matchAll(/^ +at (?:.*? \()?(.+:\d+):\d+\)?$/gm);
  const own = [...frames].find(([, line]) => !/node:|node_modules/.test(line) && !line.includes(BUILT_FILES));
  return { message: describeThrown(thrown), where: own && basename(own[1]) };
}

export function describeFailure({ message, where }: Failure): string {
  return where ? `${message} (at ${where})` : message;
}

export function endedGame(game: GameState, wantsShareCode: boolean): EndedGame {
  return {
    outcome: gameStatus(game) === 'won' ? 'won' : 'lost',
    cardsPlayed: Math.round(progress(game).fraction * SHUFFLED_COUNT),
    shareCode: wantsShareCode ? formatShareCode(game) : undefined,
  };
}

export function faultedGame(game: GameState, failure: Failure, draws: number): EndedGame {
  return { ...endedGame(game, true), fault: { step: progress(game).steps + 1, ...failure }, draws };
}
