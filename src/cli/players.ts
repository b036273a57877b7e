import { existsSync } from 'node:fs';
import nodeModule from 'node:module';
import { pathToFileURL } from 'node:url';
import {
  type AsyncBot,
  expertBot,
  greedyBot,
  lowCardBot,
  randomBot,
  type StoppableBot,
  strongBot,
} from '../bots.js';
import { refuse } from './exit.js';

const BOTS = new Map<string, AsyncBot>([
  ['random', randomBot],
  ['greedy', greedyBot],
  ['low-card', lowCardBot],
  ['strong', strongBot],
  ['expert', expertBot],
]);

const TYPESCRIPT_HELP =
  'To run TypeScript, use Node 22.18 or later, or install tsx and set NODE_OPTIONS="--import tsx".';

/** Before Node 22, `--import tsx` reaches only the main thread, so it is registered again on the bot's. */
function followTsx(): void {
  const options = [...process.execArgv, process.env.NODE_OPTIONS].join(' ');
  const [, loader] = /--import[= ]["']?(\S*\btsx\b[^\s"']*)/.exec(options) ?? [];
  if (loader)
    nodeModule.register('tsx/esm', loader.startsWith('file:') ? loader : pathToFileURL(loader), { data: {} });
}

/** A built-in bot, by its name here or in the library, or the default export of the user's module. */
export async function loadBot(name: string): Promise<AsyncBot | StoppableBot> {
  const builtIn = BOTS.get(name.toLowerCase().replace(/bot$/, '').replace('lowcard', 'low-card'));
  if (builtIn) return builtIn;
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
  if (typeof bot === 'function' || typeof bot?.act === 'function') return bot;
  return refuse(`${name} must have a bot function, or an object with an act method, as its default export.`);
}
