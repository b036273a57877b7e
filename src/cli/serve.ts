import { once } from 'node:events';
import { Environment, type EnvironmentStep, type ResetOptions, Simulator, strongBot } from '../bots.js';
import { createGame, describeTable, type GameState, playerView, type VariantOptions } from '../index.js';
import { EXIT, isMistake, refuse } from './exit.js';
import { linesOf } from './files.js';
import { type Flags, readVariantFlags } from './flags.js';

const METHODS = ['reset', 'step', 'advise', 'render', 'close'];
const MAX_GAMES = 10_000;
const MAX_NAME_LENGTH = 100;
/** Ten decimal places give back any 32-bit float from 0.01 to 1, and JSON would write seventeen. */
const TEN_PLACES = 1e10;

type GameChoice = Omit<ResetOptions, 'game'>;
type Request = GameChoice & {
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

/** An environment keeps its state to itself. So a copy is kept here, and catches up only when it is asked for. */
interface OpenGame {
  readonly environment: Environment;
  state: GameState;
  readonly actionsSince: number[];
}

function stateOf(open: OpenGame): GameState {
  const simulator = new Simulator(open.state);
  for (const action of open.actionsSince.splice(0)) simulator.play(action);
  open.state = simulator.toState();
  return open.state;
}

function advise(state: GameState): number {
  return new Simulator(state).fromAction(strongBot(playerView(state), Math.random));
}

function toJson(step: EnvironmentStep): unknown {
  const observation = [];
  for (const value of step.observation) observation.push(Math.round(value * TEN_PLACES) / TEN_PLACES);
  return { ...step, observation, actionMask: [...step.actionMask] };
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
    // A request's `game` is a name, so it must not reach `reset`, whose `game` is a state.
    const { method, game = 0, action, ...options } = request ?? {};
    if (!METHODS.includes(method as string)) refuse(`A request needs a "method": ${METHODS.join(', ')}.`);
    const name = typeof game === 'string' || typeof game === 'number' ? String(game) : '';
    if (name === '' || name.length > MAX_NAME_LENGTH) refuse('"game" must be a number or a short text.');
    if (method === 'reset') return toJson(this.reset(name, options));
    if (method === 'close') return { closed: this.games.delete(name) };

    const open = this.games.get(name);
    if (method === 'step') {
      // For a game that is not open, a new environment gives the library's own error.
      const step = (open?.environment ?? new Environment()).step(action as number);
      open?.actionsSince.push(action as number);
      return toJson(step);
    }
    const state = stateOf(open ?? refuse(`Call reset before ${method}.`));
    return method === 'render' ? { text: describeTable(state) } : { action: advise(state) };
  }

  private reset(name: string, options: GameChoice): EnvironmentStep {
    const open = this.games.get(name);
    if (!open && this.games.size === MAX_GAMES) refuse(`${MAX_GAMES} games are open. Close one first.`);
    const environment = open?.environment ?? new Environment(this.variant);
    const step = environment.reset(options);
    const { rules = this.variant.rules, reserveCount = this.variant.reserveCount } = options;
    const state = createGame({ seed: step.info.deal, rules, reserveCount });
    this.games.set(name, { environment, state, actionsSince: [] });
    return step;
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
