// Decides whether a run may add games to an existing log. It compares identifying strings for equality, and never
// parses them.

import { failUsage } from '../exit.js';
import { type Flags, nameVariant, readCount } from '../flags.js';
import type { Identity } from '../workers/messages.js';
import type { RunFields } from './log-entry.js';

/** Identifies the bots and the variant of a log, or of a run that is about to start. */
export interface RunIdentity {
  readonly fields: RunFields;
  /**
   * All the `player` strings that count as these bots. For a log, this includes edited versions that `--same-bot`
   * accepted.
   */
  readonly knownAs: ReadonlySet<string | undefined>;
}

export const AGAINST = ' against ';

export function describeRun({ label, name, rules, reserveCount }: RunFields): string {
  return `"${label}", ${nameVariant(rules, reserveCount)}, ${name === undefined ? 'no' : 'with a'} rival`;
}

/**
 * Builds a run's identity. Its `label` is the name shown to people, and its `player` string identifies the bots' code.
 */
export function identifyRun(
  players: readonly Identity[],
  variant: Pick<RunFields, 'rules' | 'reserveCount'>,
  flags: Flags,
): RunIdentity {
  const [own, ...rivals] = players.map(({ name }) => name);
  const name = flags.label ?? own;
  const nodes = readCount(flags, 'max-nodes');
  const join = (parts: string[]): string => parts.join(AGAINST) + (nodes ? ` with ${nodes} nodes` : '');
  const code = join(players.map((each) => each.code));
  const player = flags.label === undefined ? code : `${code} as ${name}`;
  const fields = { label: join([name, ...rivals]), ...(rivals.length > 0 && { name }), ...variant, player };
  // Accept both forms of the `player` string, so that giving the default name with `--label` is the same as omitting
  // it.
  return { fields, knownAs: new Set([code, `${code} as ${name}`]) };
}

/** Checks that a run may continue a log, and returns the fields for its new lines. */
export function joinLog(log: RunIdentity, run: RunIdentity, hasModule: boolean, flags: Flags): RunFields {
  const failLog = (why: string, advice: string): never =>
    failUsage(`${flags.log} ${why}.\n${advice}. Or name another file with --log.`);
  const [was, is] = [log.fields, run.fields];
  // A built-in bot has two spellings, such as `low-card` and `lowCardBot`. If the bot is the same, keep the log's
  // spelling.
  const label = !hasModule && log.knownAs.has(is.player) ? was.label : is.label;
  if (describeRun(was) !== describeRun({ ...is, label }))
    failLog(
      `is from another run: ${describeRun(was)}; not ${describeRun(is)}`,
      'Use the same bot, settings and options',
    );
  if (hasModule && !flags.resume)
    failLog('has games', 'If your bot still has the same model, prompt and settings, add --resume');
  if (!flags['same-bot'] && ![...run.knownAs].some((player) => log.knownAs.has(player))) {
    const why = `was written by "${was.player ?? 'an unknown version'}", and the bot has changed to "${is.player}"`;
    failLog(why, 'If it still makes the same choices, add --same-bot');
  }
  const player = was.player ?? is.player;
  return { ...is, label, player, edited: player === is.player ? undefined : is.player };
}
