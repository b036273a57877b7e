import { failUsage } from '../exit.js';
import { type Flags, nameVariant } from '../flags.js';
import { print } from '../terminal.js';
import type { GameRecord } from '../workers/game-record.js';
import type { RunFields } from './log-entry.js';
import { readLog } from './log-file.js';
import { AGAINST } from './log-identity.js';
import { report } from './report.js';
import { ScoreSheet, scoreOf } from './score-sheet.js';

async function readSide(path: string): Promise<RunFields & { readonly sheet: ScoreSheet }> {
  const sheet = new ScoreSheet();
  const { identity } = await readLog(path, (entry) => sheet.add(entry));
  return { ...(identity?.fields ?? failUsage(`${path} has no games. Make it with simulate --log.`)), sheet };
}

/**
 * Runs the `compare` command. It compares the main players of two `simulate` logs, on the deals that both logs contain.
 * If a log also has the games of a rival (a second player), those are ignored.
 */
export async function compareCommand(paths: string[], flags: Flags): Promise<number> {
  const sides = [await readSide(paths[0]), await readSide(paths[1])];
  const variants = sides.map(({ rules, reserveCount }) => nameVariant(rules, reserveCount));
  if (variants[0] !== variants[1])
    failUsage(`${paths[0]} has ${variants[0]}, but ${paths[1]} has ${variants[1]}.`);

  function* sharedDeals(): Generator<[string, GameRecord[]]> {
    for (const [deal, [game]] of sides[0].sheet.entries()) {
      const others = sides[1].sheet.get(deal);
      if (others) yield [deal, [game, others[0]]];
    }
  }
  if (sharedDeals().next().done) failUsage(`${paths.join(' and ')} share no deal.`);
  const label = sides.map((side) => side.name ?? side.label).join(AGAINST);
  const score = scoreOf({ ...sides[0], label }, sharedDeals());

  const [first, second] = sides.map(({ sheet }) => sheet.size - score.games);
  const players = sides.flatMap(({ player }) => player ?? []);
  const player = players.length === 2 ? players.join(AGAINST) : undefined;
  const exitCode = report({ ...score, player, leftOut: first + second }, flags);
  if (!flags.json)
    print(`Deals left out: ${first + second} (${first} only in ${paths[0]}, ${second} only in ${paths[1]})`);
  return exitCode;
}
