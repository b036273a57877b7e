import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import {
  type AsyncBot,
  expertBot,
  greedyBot,
  lowCardBot,
  randomBot,
  type StoppableBot,
  strongBot,
} from '../../bots.js';
import { refuse } from '../exit.js';
import { describeFailure, failureOf } from './ended-game.js';
import type { Identity, Setup } from './messages.js';

export interface Loaded {
  /** The solver has none. */
  readonly bot?: AsyncBot | StoppableBot;
  readonly identity: Identity;
}

const HASH_LENGTH = 16;

/** A bot's version goes up whenever it chooses otherwise, so that no log mixes the two. A test holds us to that. */
const BOTS = new Map<string, { bot: AsyncBot; version: number }>([
  ['random', { bot: randomBot, version: 1 }],
  ['greedy', { bot: greedyBot, version: 1 }],
  ['low-card', { bot: lowCardBot, version: 1 }],
  ['strong', { bot: strongBot, version: 1 }],
  ['expert', { bot: expertBot, version: 1 }],
]);

/** A built-in bot's name here, from that or from its name in the library. */
export function builtInName(typed: string): string | undefined {
  const name = typed.toLowerCase().replace(/bot$/, '').replace('lowcard', 'low-card');
  return BOTS.has(name) ? name : undefined;
}

const TYPESCRIPT_HELP =
  'To run TypeScript, use Node 22.18 or later, or install tsx and set NODE_OPTIONS="--import tsx".';

export function isModule(name: string): boolean {
  return name !== 'solver' && !builtInName(name);
}

/** A built-in bot, the solver in a run of `simulate`, or the default export of the user's module. */
export async function loadPlayer(name: string, { run }: Setup): Promise<Loaded> {
  if (name === 'solver' && run) return { identity: { name, code: name } };
  const builtIn = BOTS.get(builtInName(name) ?? '');
  if (builtIn)
    return { bot: builtIn.bot, identity: { name, code: `${builtInName(name)} ${builtIn.version}` } };
  if (!existsSync(name))
    refuse(`There is no bot "${name}". Choose ${[...BOTS.keys()].join(', ')}, or a module's path.`);

  const module = await import(pathToFileURL(name).href).catch((error) => {
    const needsLoader = /UNKNOWN_FILE_EXTENSION|TYPESCRIPT|TYPE_STRIPPING/.test(error?.code);
    refuse(
      `Cannot load ${name}: ${describeFailure(failureOf(error))}${needsLoader ? `\n${TYPESCRIPT_HELP}` : ''}`,
    );
  });
  // A compiled CommonJS module has its default export one level down.
  const bot = module.default?.default ?? module.default;
  if (typeof bot !== 'function' && typeof bot?.act !== 'function')
    refuse(`${name} must have a bot function, or an object with an act method, as its default export.`);
  const label = module.label ?? module.default.label;
  if (label !== undefined && typeof label !== 'string')
    refuse(`The label that ${name} exports must be text.`);
  const hash = createHash('sha256').update(readFileSync(name)).digest('hex').slice(0, HASH_LENGTH);
  return { bot, identity: { name, code: `file ${hash}`, label } };
}
