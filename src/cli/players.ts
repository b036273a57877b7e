import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { type Bot, expertBot, greedyBot, lowCardBot, randomBot, strongBot } from '../bots/index.js';
import { refuse } from './exit.js';

const BOTS = new Map<string, Bot>([
  ['random', randomBot],
  ['greedy', greedyBot],
  ['low-card', lowCardBot],
  ['strong', strongBot],
  ['expert', expertBot],
]);

/** A built-in bot, by its name here or in the library, or the default export of the user's module. */
export async function loadBot(name: string): Promise<Bot> {
  const builtIn = BOTS.get(name.toLowerCase().replace(/bot$/, '').replace('lowcard', 'low-card'));
  if (builtIn) return builtIn;
  if (!existsSync(name))
    refuse(`There is no bot "${name}". Choose ${[...BOTS.keys()].join(', ')}, or a module's path.`);

  const module = await import(pathToFileURL(name).href).catch((error) =>
    refuse(`Cannot load ${name}: ${error?.message ?? error}`),
  );
  // A compiled CommonJS module has its default export one level down.
  const bot = module.default?.default ?? module.default;
  return typeof bot === 'function' ? bot : refuse(`${name} must have a bot function as its default export.`);
}
