import { once } from 'node:events';
import { Environment, type ResetOptions } from '../bots/index.js';
import type { VariantOptions } from '../index.js';
import { EXIT, isMistake, refuse } from './exit.js';
import { type Flags, readVariantFlags } from './flags.js';

const MAX_LINE_LENGTH = 1_000_000;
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

/** Many games at once, each under the name that its requests give. */
class Server {
  private readonly variant: VariantOptions;
  private readonly games = new Map<string, Environment>();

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
    if (method !== 'reset' && method !== 'step' && method !== 'close')
      refuse('A request needs a "method" of reset, step or close.');
    const name = typeof game === 'string' || typeof game === 'number' ? String(game) : '';
    if (name === '' || name.length > MAX_NAME_LENGTH) refuse('"game" must be a number or a short text.');
    if (method === 'close') return { closed: this.games.delete(name) };
    if (!this.games.has(name) && this.games.size === MAX_GAMES)
      refuse(`${MAX_GAMES} games are open. Close one first.`);

    const environment = this.games.get(name) ?? new Environment(this.variant);
    const step = method === 'reset' ? environment.reset(request) : environment.step(action as number);
    this.games.set(name, environment);
    const observation = [];
    for (const value of step.observation) observation.push(Math.round(value * TEN_PLACES) / TEN_PLACES);
    return { ...step, observation, actionMask: [...step.actionMask] };
  }
}

/** The lines of standard input. One that is too long is not kept in memory, and comes as `null`. */
async function* inputLines(): AsyncGenerator<string | null> {
  let line: string | null = '';
  for await (const chunk of process.stdin.setEncoding('utf8')) {
    for (const [at, piece] of (chunk as string).split('\n').entries()) {
      if (at > 0) {
        yield line;
        line = '';
      }
      line = line === null || line.length + piece.length > MAX_LINE_LENGTH ? null : line + piece;
    }
  }
  if (line !== '') yield line;
}

export async function serveCommand(_: string[], flags: Flags): Promise<number> {
  const variant = readVariantFlags(flags);
  // A bad flag is refused now, and not in answer to the first request.
  new Environment(variant);
  const server = new Server(variant);
  process.stdout.on('error', () => process.exit(EXIT.done));
  for await (const line of inputLines()) {
    const reply = JSON.stringify(caught(() => server.answerLine(line)));
    if (!process.stdout.write(`${reply}\n`)) await once(process.stdout, 'drain');
  }
  return EXIT.done;
}
