import { existsSync } from 'node:fs';
import nodeModule from 'node:module';
import { pathToFileURL } from 'node:url';
import {
  type AsyncBot,
  type AsyncPlayer,
  expertBot,
  greedyBot,
  lowCardBot,
  randomBot,
  strongBot,
} from '../bots.js';
import { solve } from '../solver.js';
import { refuse } from './exit.js';
import { hashOfModule } from './own-code.js';
import type { Identity, Job } from './thread-protocol.js';

export interface Loaded {
  readonly player: AsyncPlayer;
  readonly identity: Identity;
}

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

/** Before Node 22, `--import tsx` reaches only the main thread, so it is registered again on the bot's. */
function followTsx(): void {
  const options = [...process.execArgv, process.env.NODE_OPTIONS].join(' ');
  const [, loader] = /--import[= ]["']?(\S*\btsx\b[^\s"']*)/.exec(options) ?? [];
  if (loader)
    nodeModule.register('tsx/esm', loader.startsWith('file:') ? loader : pathToFileURL(loader), { data: {} });
}

/** A built-in bot, the solver in a run of `simulate`, or the default export of the user's module. */
export async function loadPlayer(name: string, { run }: Job): Promise<Loaded> {
  if (name === 'solver' && run)
    return {
      player: { solve: (state) => solve(state, { maxNodes: run.maxNodes }) },
      identity: { name, code: name },
    };
  const builtIn = BOTS.get(builtInName(name) ?? '');
  if (builtIn)
    return { player: builtIn.bot, identity: { name, code: `${builtInName(name)} ${builtIn.version}` } };
  if (!existsSync(name))
    refuse(`There is no bot "${name}". Choose ${[...BOTS.keys()].join(', ')}, or a module's path.`);

  const isTypeScript = /\.[cm]?tsx?$/.test(name);
  if (isTypeScript) followTsx();
  const module = await import(pathToFileURL(name).href).catch((error) => {
    const needsLoader = isTypeScript && /UNKNOWN_FILE_EXTENSION|TYPESCRIPT|TYPE_STRIPPING/.test(error?.code);
    return refuse(
      `Cannot load ${name}: ${error?.message ?? error}${needsLoader ? `\n${TYPESCRIPT_HELP}` : ''}`,
    );
  });
  // A compiled CommonJS module has its default export one level down.
  const bot = module.default?.default ?? module.default;
  if (typeof bot !== 'function' && typeof bot?.act !== 'function')
    refuse(`${name} must have a bot function, or an object with an act method, as its default export.`);
  const label = module.label ?? module.default.label;
  if (label !== undefined && typeof label !== 'string')
    refuse(`The label that ${name} exports must be text.`);
  return {
    player: typeof bot === 'function' ? bot : { act: (view, context) => bot.act(view, context) },
    identity: { name, code: run?.isLogged ? `module ${hashOfModule(name)}` : name, label },
  };
}
