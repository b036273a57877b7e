import type { RuleSet, VariantOptions } from '../index.js';
import { type GameState, progress } from '../index.js';
import { refuse } from './exit.js';

const TEXT = { type: 'string' } as const;

/** The options of all commands, as `parseArgs` takes them. */
export const OPTIONS = {
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
  json: { type: 'boolean' },
  resume: { type: 'boolean' },
  'same-bot': { type: 'boolean' },
  label: TEXT,
  concurrency: TEXT,
  rules: TEXT,
  reserves: TEXT,
  save: TEXT,
  log: TEXT,
  bot: TEXT,
  rival: TEXT,
  from: TEXT,
  count: TEXT,
  threads: TEXT,
  'max-nodes': TEXT,
  'move-time-ms': TEXT,
} as const;

type Options = typeof OPTIONS;

/** The options as they were typed. */
export type Flags = {
  readonly [Name in keyof Options]?: Options[Name] extends typeof TEXT ? string : boolean;
};

type CountFlag = 'count' | 'threads' | 'concurrency' | 'max-nodes' | 'move-time-ms' | 'reserves';

export function readCount(flags: Flags, name: CountFlag, least = 1, most = 10 ** 15): number | undefined {
  const text = flags[name]?.trim();
  if (text === undefined) return undefined;
  const count = /^(\d+|\d{1,3}([,_]\d{3})+)$/.test(text) ? Number(text.replace(/\D/g, '')) : 0;
  return count >= least && count <= most
    ? count
    : refuse(`--${name} takes a whole number from ${least} to ${most}, not "${text}".`);
}

const USUAL_RESERVES = 16;

export function readVariantFlags(flags: Flags): VariantOptions {
  return { rules: flags.rules as RuleSet, reserveCount: readCount(flags, 'reserves', 8, USUAL_RESERVES) };
}

/** A variant in words, such as `strict rules, 12 reserves`. */
export function nameVariant(rules: RuleSet, reserveCount = USUAL_RESERVES): string {
  return `${rules} rules${reserveCount < USUAL_RESERVES ? `, ${reserveCount} reserves` : ''}`;
}

/** A game in words, such as `Deal 7, strict rules, after action 12`. */
export function nameGame(game: GameState): string {
  const { steps } = progress(game);
  const deal = game.seed ? `Deal ${game.seed}` : 'Custom deal';
  return `${deal}, ${nameVariant(game.rules, game.reserves.length)}${steps > 0 ? `, after action ${steps}` : ''}`;
}
