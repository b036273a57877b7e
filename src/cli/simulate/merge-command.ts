import { wrapError } from '../../base/errors.js';
import { isCount } from '../../base/input.js';
import { mergeResults } from '../../bots.js';
import { failUsage } from '../exit.js';
import { readText } from '../files.js';
import type { Flags } from '../flags.js';
import { type RunResult, report } from './report.js';

/**
 * The size limit for a result file. It is about twice the size of the largest possible result, which lists 1,000 faults
 * for each of two players and is saved as UTF-16.
 */
const MAX_MEGABYTES = 16;

export async function mergeCommand(files: string[], flags: Flags): Promise<number> {
  const results: RunResult[] = [];
  for (const file of files) {
    const text = await readText(file, MAX_MEGABYTES);
    try {
      results.push(JSON.parse(text));
    } catch {
      failUsage(`${file} is not a result of simulate --json. To join logs, concatenate them.`);
    }
  }
  const merged = wrapError(
    () => mergeResults(results),
    (why) => failUsage(why.replace(/\bresult (\d+)/gi, (_, number) => files[number - 1])),
  );
  // Results from older releases have no `player` field, so compare only the results that do.
  const first = results.findIndex(({ player }) => player);
  const player = results[first]?.player;
  const other = results.findIndex((result) => result.player && result.player !== player);
  if (other >= 0 && !flags['same-bot'])
    failUsage(
      `${files[first]} and ${files[other]} have the same label but different bots. If they make the same choices, add --same-bot.`,
    );
  const total = (field: 'gamesContinued' | 'dealsLeft'): number =>
    results.reduce((sum, { [field]: count }) => sum + (isCount(count, 0) ? count : 0), 0);
  const stopped = total('dealsLeft') > 0 && { dealsLeft: total('dealsLeft') };
  return report({ ...merged, gamesContinued: total('gamesContinued'), player, ...stopped }, flags);
}
