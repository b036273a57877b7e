// Decides whether a run may add games to an existing log. The run must have the same bots and variant as the log. The
// strings that identify the bots are only compared for equality, and never parsed.

import { failUsage } from '../exit.js';
import { type Flags, nameVariant, readCount } from '../flags.js';
import type { Identity } from '../workers/messages.js';
import type { RunFields } from './log-entry.js';

/** Identifies the bots and the variant of a log, or of a run that is about to start. */
export interface RunIdentity {
  readonly fields: RunFields;
  /**
   * The values of `player` that are accepted as meaning the same bots. For a log, the set also has the `edited` value
   * of each entry. Those values identify edited bots that the user has accepted with `--same-bot`.
   */
  readonly knownAs: ReadonlySet<string | undefined>;
}

export const AGAINST = ' against ';

export function describeRun({ label, name, rules, reserveCount }: RunFields): string {
  return `"${label}", ${nameVariant(rules, reserveCount)}, ${name === undefined ? 'no' : 'with a'} rival`;
}

/**
 * Builds a run's identity. In its fields, `label` is the name shown to people, such as `greedy against random`.
 * `player` identifies the bots' code, such as `greedy 1 against random 1`.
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
  // With `--label NAME`, `player` ends in " as NAME". `knownAs` has the forms both with and without that ending. So a
  // log still matches if the user adds or removes a `--label` that only repeats the bot's default name.
  return { fields, knownAs: new Set([code, `${code} as ${name}`]) };
}

/**
 * Throws unless `run` may add games to `log`. Returns the fields to write on each new line. `hasModule` says whether
 * any player is the user's own bot.
 */
export function joinLog(log: RunIdentity, run: RunIdentity, hasModule: boolean, flags: Flags): RunFields {
  const failLog = (why: string, advice: string): never =>
    failUsage(`${flags.log} ${why}.\n${advice}. Or name another file with --log.`);
  const [was, is] = [log.fields, run.fields];
  // A built-in bot's name has several spellings, such as `low-card` and `lowCardBot`. If the run and the log have the
  // same built-in bots, keep the log's label, so that the spelling does not matter.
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
