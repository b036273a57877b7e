import { once } from 'node:events';
import { Environment, type ResetOptions, Simulator } from '../bots.js';
import { createGame, describeTable, type GameOptions, type VariantOptions } from '../index.js';
import { EXIT, isMistake, refuse } from './exit.js';
import { linesOf } from './files.js';
import { type Flags, readVariantFlags } from './flags.js';

const METHODS = ['reset', 'step', 'render', 'close'];
const MAX_GAMES = 10_000;
const MAX_NAME_LENGTH = 100;
/** Ten decimal places give back any 32-bit float from 0.01 to 1, and JSON would write seventeen. */
const TEN_PLACES = 1e10;

type Request = ResetOptions & {
  readonly method?: unknown;
  readonly game?: unknown;
  readonly action?: unknown;
};

function caught(answer: () => unknown): unknown {
  try {
    return answer();
  } catch (error) {
    if (!isMistake(error)) throw error;
    return { error: { code: (error as { code?: string }).code, message: error.message } };
  }
}

/** An environment, with what it takes to draw its table. */
interface OpenGame {
  readonly environment: Environment;
  readonly start: GameOptions;
  readonly actions: number[];
}

function render({ start, actions }: OpenGame): string {
  const simulator = new Simulator(createGame(start));
  for (const action of actions) simulator.play(action);
  return describeTable(simulator.toState());
}

/** Many games at once, each under the name that its requests give. */
class Server {
  private readonly variant: VariantOptions;
  private readonly games = new Map<string, OpenGame>();

  constructor(variant: VariantOptions) {
    this.variant = variant;
  }

  /** A line holds one request, or a list of them. `null` stands for a line that was too long to keep. */
  answerLine(line: string | null): unknown {
    if (line === null) refuse('The line is over the limit of 1 MB.');
    let message: unknown;
    try {
      message = JSON.parse(line.trim());
    } catch {
      refuse('The line is not JSON.');
    }
    if (!Array.isArray(message)) return this.answer(message as Request);
    if (message.length > MAX_GAMES) refuse(`A line may have at most ${MAX_GAMES} requests.`);
    return message.map((request) => caught(() => this.answer(request)));
  }

  private answer(request: Request): unknown {
    const { method, game = 0, action } = request ?? {};
    if (!METHODS.includes(method as string)) refuse(`A request needs a "method": ${METHODS.join(', ')}.`);
    const name = typeof game === 'string' || typeof game === 'number' ? String(game) : '';
    if (name === '' || name.length > MAX_NAME_LENGTH) refuse('"game" must be a number or a short text.');
    if (method === 'close') return { closed: this.games.delete(name) };
    if (!this.games.has(name) && this.games.size === MAX_GAMES)
      refuse(`${MAX_GAMES} games are open. Close one first.`);

    const open = this.games.get(name);
    if (method === 'render') return { text: render(open ?? refuse('Call reset before render.')) };
    const environment = open?.environment ?? new Environment(this.variant);
    const step = method === 'reset' ? environment.reset(request) : environment.step(action as number);
    if (method === 'step') open?.actions.push(action as number);
    else {
      const { rules = this.variant.rules, reserveCount = this.variant.reserveCount } = request;
      this.games.set(name, {
        environment,
        start: { seed: step.info.deal, rules, reserveCount },
        actions: [],
      });
    }
    const observation = [];
    for (const value of step.observation) observation.push(Math.round(value * TEN_PLACES) / TEN_PLACES);
    return { ...step, observation, actionMask: [...step.actionMask] };
  }
}

export async function serveCommand(_: string[], flags: Flags): Promise<number> {
  const variant = readVariantFlags(flags);
  // A bad flag is refused now, and not in answer to the first request.
  new Environment(variant);
  const server = new Server(variant);
  process.stdout.on('error', () => process.exit(EXIT.done));
  for await (const { text } of linesOf(process.stdin)) {
    const reply = JSON.stringify(caught(() => server.answerLine(text)));
    if (!process.stdout.write(`${reply}\n`)) await once(process.stdout, 'drain');
  }
  return EXIT.done;
}
