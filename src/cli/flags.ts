import { MAX_TIMER_MS } from '../base/host.js';
import { type GameState, progress, type RuleSet, type VariantOptions } from '../index.js';
import { MAX_RESERVES, MIN_RESERVES } from '../rules/counts.js';
import { failUsage } from './exit.js';

const text = (...commands: string[]) => ({ type: 'string', commands }) as const;
const toggle = (...commands: string[]) => ({ type: 'boolean', commands }) as const;
const GAME_COMMANDS = ['play', 'solve', 'replay', 'review', 'simulate', 'serve'];

/** The command-line options in the format of Node's `parseArgs`. Each also lists the commands that accept it. */
export const OPTIONS = {
  help: { ...toggle(), short: 'h' },
  version: { ...toggle(), short: 'v' },
  json: toggle('solve', 'review', 'simulate', 'compare', 'merge'),
  resume: toggle('simulate'),
  'same-bot': toggle('simulate', 'merge'),
  label: text('simulate'),
  concurrency: text('simulate'),
  rules: text(...GAME_COMMANDS),
  reserves: text(...GAME_COMMANDS),
  save: text('play'),
  log: text('simulate'),
  bot: text('play', 'simulate'),
  rival: text('simulate'),
  from: text('simulate'),
  count: text('simulate'),
  threads: text('simulate'),
  'max-nodes': text('solve', 'simulate'),
  'move-time-ms': text('play', 'simulate'),
} as const;

type Options = typeof OPTIONS;

/** The options that the user typed, before their values are validated. */
export type Flags = {
  readonly [Name in keyof Options]?: Options[Name]['type'] extends 'string' ? string : boolean;
};

type CountFlag = 'count' | 'threads' | 'concurrency' | 'max-nodes' | 'move-time-ms' | 'reserves';

export function readCount(flags: Flags, name: CountFlag, least = 1, most = 10 ** 15): number | undefined {
  const typed = flags[name]?.trim();
  if (typed === undefined) return undefined;
  const count = /^(\d+|\d{1,3}([,_]\d{3})+)$/.test(typed) ? Number(typed.replace(/\D/g, '')) : 0;
  return count >= least && count <= most
    ? count
    : failUsage(`--${name} takes a whole number from ${least} to ${most}, not "${typed}".`);
}

/** The default time limit for a move. It is long because a language model may take minutes to answer. */
const DEFAULT_MOVE_MS = 300_000;

/** Reads the time limit for a move. It is capped at the longest delay that a timer supports, which is about 25 days. */
export function readMoveTime(flags: Flags): number {
  return Math.min(readCount(flags, 'move-time-ms') ?? DEFAULT_MOVE_MS, MAX_TIMER_MS);
}

export function readVariantFlags(flags: Flags): VariantOptions {
  return {
    rules: flags.rules as RuleSet,
    reserveCount: readCount(flags, 'reserves', MIN_RESERVES, MAX_RESERVES),
  };
}

/** A variant in words, such as `strict rules, 12 reserves`. */
export function nameVariant(rules: RuleSet, reserveCount = MAX_RESERVES): string {
  return `${rules} rules${reserveCount < MAX_RESERVES ? `, ${reserveCount} reserves` : ''}`;
}

/** A game in words, such as `Deal 7, strict rules, after action 12`. */
export function nameGame(game: GameState): string {
  const { steps } = progress(game);
  const deal = game.seed ? `Deal ${game.seed}` : 'Custom deal';
  return `${deal}, ${nameVariant(game.rules, game.reserves.length)}${steps > 0 ? `, after action ${steps}` : ''}`;
}
