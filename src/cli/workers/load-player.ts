import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { type AsyncPlayer, expertBot, greedyBot, lowCardBot, randomBot, strongBot } from '../../bots.js';
import { solve } from '../../solver.js';
import { failUsage } from '../exit.js';
import { describeFailure, failureOf } from './game-record.js';
import type { Identity, Setup } from './messages.js';

export type LoadedPlayer = Identity & { readonly player: AsyncPlayer };

const HASH_LENGTH = 16;

/**
 * The built-in bots. Increase a bot's version whenever its choices change, so that a log never mixes old and new games.
 */
const BOTS = new Map<string, { bot: AsyncPlayer; version: number }>([
  ['random', { bot: randomBot, version: 1 }],
  ['greedy', { bot: greedyBot, version: 1 }],
  ['low-card', { bot: lowCardBot, version: 1 }],
  ['strong', { bot: strongBot, version: 2 }],
  ['expert', { bot: expertBot, version: 2 }],
]);

/**
 * Converts a typed bot name, such as `low-card` or `lowCardBot`, to its key in `BOTS`. Returns `undefined` for any
 * other name.
 */
function builtInName(typed: string): string | undefined {
  const name = typed.toLowerCase().replace(/bot$/, '').replace('lowcard', 'low-card');
  return BOTS.has(name) ? name : undefined;
}

/** Whether a player is the user's own module, and not a built-in bot or the solver. */
export function isModule(name: string): boolean {
  return name !== 'solver' && !builtInName(name);
}

/**
 * Advice to append to the error message when Node cannot load a bot's module. It is empty if the cause is not a common
 * one.
 */
function adviceFor(error: NodeJS.ErrnoException): string {
  if (/UNKNOWN_FILE_EXTENSION|TYPESCRIPT|TYPE_STRIPPING/.test(error?.code ?? ''))
    return '\nTo run TypeScript, use Node 22.18 or later, or install tsx and set NODE_OPTIONS="--import tsx".';
  return error instanceof SyntaxError && /import statement|token 'export'/.test(error.message)
    ? '\nNode read the file as CommonJS. Name it .mjs or .mts, or set "type": "module" in package.json.'
    : '';
}

/** Loads a built-in bot, the solver (for `simulate` only), or the default export of the user's module. */
export async function loadPlayer(name: string, { run }: Setup): Promise<LoadedPlayer> {
  if (name === 'solver' && run)
    return { name, code: name, player: { solve: (game) => solve(game, { maxNodes: run.maxNodes }) } };
  const builtIn = BOTS.get(builtInName(name) ?? '');
  if (builtIn) return { name, code: `${builtInName(name)} ${builtIn.version}`, player: builtIn.bot };
  if (!existsSync(name))
    failUsage(`There is no bot "${name}". Choose ${[...BOTS.keys()].join(', ')}, or a module's path.`);

  const module = await import(pathToFileURL(name).href).catch((error) =>
    failUsage(`Cannot load ${name}: ${describeFailure(failureOf(error))}${adviceFor(error)}`),
  );
  // A module that was compiled to CommonJS has its default export in `default.default`.
  const bot = module.default?.default ?? module.default;
  const isFunction = typeof bot === 'function';
  if (isFunction && /^class\b/.test(String(bot)))
    failUsage(`The default export of ${name} is a class. Export an instance of it that has an act method.`);
  if (!isFunction && typeof bot?.act !== 'function')
    failUsage(`${name} must have a bot function, or an object with an act method, as its default export.`);
  const label = module.label ?? module.default.label;
  if (label !== undefined && typeof label !== 'string')
    failUsage(`The label that ${name} exports must be text.`);
  const hash = createHash('sha256').update(readFileSync(name)).digest('hex').slice(0, HASH_LENGTH);
  const code = label === undefined ? `file ${hash}` : `file ${hash} as ${label}`;
  // Pass on only `act`. If the object also had a `solve` method, the arena would mistake it for a solver.
  return { name: label ?? name, code, player: isFunction ? bot : { act: bot.act.bind(bot) } };
}
