import { once } from 'node:events';
import { checkOptions, type OptionNames } from '../base/options.js';
import { Environment, type EnvironmentStep, type ResetOptions, Simulator, strongBot } from '../bots.js';
import { describeTable, type VariantOptions } from '../index.js';
import { EXIT, failUsage, isUserError } from './exit.js';
import { linesOf } from './files.js';
import { type Flags, readVariantFlags } from './flags.js';

const MAX_GAMES = 10_000;
const MAX_NAME_LENGTH = 100;
/**
 * The numbers in an observation (the encoded position) are rounded to ten decimal places, to shorten the JSON. That is
 * enough for a client to recover each original 32-bit float exactly.
 */
const TEN_PLACES = 1e10;

type GameChoice = Omit<ResetOptions, 'game'>;
type Request = GameChoice & { readonly method?: unknown; readonly game?: unknown; readonly action?: unknown };

/** The fields that each method accepts in a request, besides `method` and `game`. */
const METHODS = new Map<unknown, object>([
  ['reset', { seed: true, rules: true, reserveCount: true } satisfies OptionNames<GameChoice>],
  ['step', { action: true }],
  ['advise', {}],
  ['render', {}],
  ['close', {}],
]);

function caught(answer: () => unknown): unknown {
  try {
    return answer();
  } catch (error) {
    if (!isUserError(error)) throw error;
    return { error: { code: (error as { code?: string }).code, message: error.message } };
  }
}

function toJson(step: EnvironmentStep): unknown {
  const observation = [];
  for (const value of step.observation) observation.push(Math.round(value * TEN_PLACES) / TEN_PLACES);
  return { ...step, observation, actionMask: [...step.actionMask] };
}

function answer(games: Map<string, Environment>, variant: VariantOptions, request: Request): unknown {
  // Keep `game` out of `options`. In a request, `game` is the name of a game, but `Environment.reset` would treat it as
  // a game state to start from.
  const { method, game = 0, action, ...options } = request ?? {};
  const takes =
    METHODS.get(method) ?? failUsage(`A request needs a "method": ${[...METHODS.keys()].join(', ')}.`);
  checkOptions<object>(request, { method: true, game: true, ...takes });
  const name = typeof game === 'string' || typeof game === 'number' ? String(game) : '';
  if (name === '' || name.length > MAX_NAME_LENGTH) failUsage('"game" must be a number or a short text.');
  if (method === 'close') return { closed: games.delete(name) };

  // An `Environment` holds one game. If no game has this name, create an empty one. A `step` request then fails with
  // the environment's own error, which says to call `reset` first.
  const environment = games.get(name) ?? new Environment(variant);
  if (method === 'step') return toJson(environment.step(action as number));
  if (method === 'reset') {
    if (!games.has(name) && games.size === MAX_GAMES)
      failUsage(`${MAX_GAMES} games are open. Close one first.`);
    const step = environment.reset(options);
    games.set(name, environment);
    return toJson(step);
  }
  const view = games.has(name) ? environment.view() : failUsage(`Call reset before ${method}.`);
  if (method === 'render') return { text: describeTable(view) };
  return { action: new Simulator(view).fromAction(strongBot(view, Math.random)) };
}

/** Answers one input line, which holds a request or an array of requests. `line` is `null` if the line was too long. */
function answerLine(line: string | null, answerOne: (request: Request) => unknown): unknown {
  if (line === null) failUsage('The line is over the limit of 1 MB.');
  let message: unknown;
  try {
    message = JSON.parse(line.trim());
  } catch {
    failUsage('The line is not JSON.');
  }
  if (!Array.isArray(message)) return answerOne(message as Request);
  if (message.length > MAX_GAMES) failUsage(`A line may have at most ${MAX_GAMES} requests.`);
  return message.map((request) => caught(() => answerOne(request)));
}

export async function serveCommand(_: string[], flags: Flags): Promise<number> {
  const variant = readVariantFlags(flags);
  // Create an environment only to validate the options, so that a bad one is reported at start-up.
  new Environment(variant);
  const games = new Map<string, Environment>();
  process.stdout.on('error', () => process.exit(EXIT.done));
  for await (const { text } of linesOf(process.stdin)) {
    const reply = JSON.stringify(
      caught(() => answerLine(text, (request) => answer(games, variant, request))),
    );
    if (!process.stdout.write(`${reply}\n`)) await once(process.stdout, 'drain');
  }
  return EXIT.done;
}
