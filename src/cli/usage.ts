import { isGameError } from '../index.js';

export const USAGE = `Usage: royal-rendezvous COMMAND [OPTIONS]

  play [DEAL]      Play in the terminal. With no DEAL, a random one.
    --save FILE      Keep the game in FILE after every move, and resume it from there.
    --bot BOT        Watch a bot play instead.

  solve DEAL       Win the deal, or prove that it cannot be won. It sees the stock.
    --max-nodes N    The search budget. The default is 2000000.

  replay FILE      Check a save and show it. "-" reads standard input.

  simulate         Play a range of deals on all cores. Ctrl-C prints what is done.
    --bot BOT        The player. The default is strong.
    --rival BOT      A second player, for a paired comparison.
    --from DEAL      The first deal. The default is 32000.
    --count N        How many deals. The default is 1000.
    --threads N      The default is one for each core.
    --max-nodes N    The solver's budget for each deal.

  merge FILE...    Join the JSON results of simulate over separate ranges.

  --rules NAME     For play, solve and simulate: standard, strict, classic or pysol.
  --json           For solve, simulate and merge: print the result as JSON.
  -h, --help       Show this text.
  -v, --version    Show the version.

BOT is random, greedy, low-card, strong, expert, or the path of a module whose
default export is a bot. simulate also takes solver. NO_COLOR turns colour off.

Exit codes: 0 done, 1 unwinnable or a bot's fault, 2 bad input, 3 undecided,
130 interrupted.`;

export const EXIT = { done: 0, failed: 1, badInput: 2, undecided: 3, interrupted: 130 } as const;

/** The options of all commands, as typed. */
export interface Flags {
  readonly rules?: string;
  readonly json?: boolean;
  readonly save?: string;
  readonly bot?: string;
  readonly rival?: string;
  readonly from?: string;
  readonly count?: string;
  readonly threads?: string;
  readonly 'max-nodes'?: string;
}

/** A user's mistake: it is shown as a message, with no stack trace. */
export function refuse(message: string): never {
  throw Object.assign(new Error(message), { code: 'usage' });
}

export function isMistake(error: unknown): error is Error {
  return (
    isGameError(error) || /^(usage$|ERR_PARSE_ARGS)/.test((error as { code?: string } | null)?.code ?? '')
  );
}

export function readCount(
  flags: Flags,
  name: 'count' | 'threads' | 'max-nodes',
  most = 10 ** 15,
): number | undefined {
  const text = flags[name]?.trim();
  if (text === undefined) return undefined;
  const count = /^(\d+|\d{1,3}([,_]\d{3})+)$/.test(text) ? Number(text.replace(/\D/g, '')) : 0;
  return count >= 1 && count <= most
    ? count
    : refuse(`--${name} takes a whole number from 1 to ${most}, not "${text}".`);
}
