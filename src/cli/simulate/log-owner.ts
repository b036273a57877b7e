import { resolve } from 'node:path';
import { refuse } from '../exit.js';
import { type Flags, nameVariant, readCount } from '../flags.js';
import { warn } from '../terminal.js';
import { builtInName } from '../workers/load-player.js';
import type { Identity } from '../workers/messages.js';
import type { RunKind } from './log-line.js';

/** Who wrote a log. */
export interface Owner extends RunKind {
  /** Every form of its player that it has games of: the first, and the edits that were said to change nothing. */
  readonly forms: ReadonlySet<string>;
}

export function nameRun({ label, rules, reserveCount }: RunKind): string {
  return `"${label}", ${nameVariant(rules, reserveCount)}`;
}

const HASH = /\b(file|module) \w{16}\b/g;
export const AGAINST = ' against ';

/** The players as people call them, and as a log knows them: by their code, and by any label that they were given. */
export function namePlayers(
  identities: readonly Identity[],
  flags: Flags,
): { label: string; player: string } {
  const [first, ...rivals] = identities.map(({ name, label }) => label ?? name);
  const nodes = readCount(flags, 'max-nodes');
  const join = (names: string[]): string => names.join(AGAINST) + (nodes ? ` with ${nodes} nodes` : '');
  const labelled = (text: string, label?: string): string =>
    label === undefined ? text : `${text} as ${label}`;
  // A label that is copied from a log names the rival already.
  const ending = join(['', ...rivals]);
  const given = ending && flags.label?.endsWith(ending) ? flags.label.slice(0, -ending.length) : flags.label;
  return {
    label: join([given ?? first, ...rivals]),
    player: labelled(join(identities.map(({ code, label }) => labelled(code, label))), given),
  };
}

/** A label with its bots' names in one spelling, so that `./my.mjs against lowCardBot` is `my.mjs against low-card`. */
function spelling(label: string): string {
  return label
    .split(/( against | with )/)
    .map((name) => builtInName(name) ?? resolve(name))
    .join();
}

/** What a run writes in the lines of a log that is there already. It refuses a log that another player wrote. */
export function joinLog(
  path: string,
  owner: Owner,
  run: RunKind & { player: string },
  hasModule: boolean,
  flags: Flags,
): RunKind {
  const isKnown = owner.forms.has(run.player);
  const isSameGame = owner.rules === run.rules && owner.reserveCount === run.reserveCount;
  const refuseLog = (why: string): never => refuse(`${why}\nOr else name another file with --log.`);
  if (!isSameGame || !(isKnown || spelling(owner.label) === spelling(run.label))) {
    const advice = 'Give the options and the label that it was made with.';
    refuseLog(`${path} is from another run: ${nameRun(owner)}, not ${nameRun(run)}. ${advice}`);
  }
  // With --label, only the player still shows the label that a module exports.
  const [was, is] = [owner.player ?? run.player, run.player].map((player) => player.replace(HASH, 'a bot'));
  const own = (player: string): string =>
    player.replaceAll('a bot as ', '').replace(` as ${flags.label}`, '');
  if (hasModule && was !== is)
    refuseLog(`The bot's own label was "${own(was)}" in ${path}, and is now "${own(is)}". Change it back.`);
  if (hasModule && !flags.resume)
    refuseLog(`${path} has games. If your bot, its prompt and its settings are unchanged, add --resume.`);
  // Older releases wrote no hash of a module, or one of another kind.
  const isByName =
    owner.player === undefined ||
    (hasModule && [...owner.forms].every((form) => /\bmodule \w{16}\b/.test(form)));
  if (isByName) warn(`${path} knows its player only by name, so its games are taken to be this bot's.`);
  else if (!isKnown && !flags['same-bot'])
    refuseLog(
      `The bot has changed since it wrote ${path}. If that only mends a fault or changes no move, add --same-bot.`,
    );
  const { label, rules, reserveCount, player = run.player } = owner;
  return { label, rules, reserveCount, player, ...(player !== run.player && { edited: run.player }) };
}
