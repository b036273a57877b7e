import { resolve } from 'node:path';
import { refuse } from '../exit.js';
import { nameVariant } from '../flags.js';
import { builtInName } from '../players.js';
import { warn } from '../terminal.js';
import type { RunKind } from './log-line.js';

/** Who wrote a log. */
export interface Owner extends RunKind {
  /** Every form of its player that it has games of: the first, and the edits that were said to change nothing. */
  readonly forms: ReadonlySet<string>;
}

export function nameRun({ label, rules, reserveCount }: RunKind): string {
  return `"${label}", ${nameVariant(rules, reserveCount)}`;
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
  isSameBot: boolean,
): RunKind {
  const isKnown = owner.forms.has(run.player);
  const isSameGame = owner.rules === run.rules && owner.reserveCount === run.reserveCount;
  if (!isSameGame || !(isKnown || spelling(owner.label) === spelling(run.label))) {
    refuse(
      `${path} is from another run: ${nameRun(owner)}, not ${nameRun(run)}.\nName another file with --log, or give the options that this log was made with. A new label counts as another player.`,
    );
  }
  if (owner.player === undefined) {
    warn(`${path} knows its player only by name, so its games are taken to be this bot's.`);
  } else if (!isKnown && !isSameBot) {
    refuse(
      `The bot has changed since it played the games in ${path}.\nName another file with --log, or delete this one to start again. If the change does not alter how the bot plays, add --same-bot.`,
    );
  }
  const { label, rules, reserveCount, player = run.player } = owner;
  return { label, rules, reserveCount, player, ...(player !== run.player && { edited: run.player }) };
}
