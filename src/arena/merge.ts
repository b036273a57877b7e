import { failType } from '../base/input.js';
import { checkAlike, checkStored, damagedField } from './check-result.js';
import type { ArenaResult } from './results.js';
import { Scoreboard } from './scoreboard.js';

/**
 * Merges the results of runs on different deals. The result is exactly what a single run over all those deals would
 * give.
 *
 * @throws `invalid-argument` if a result is damaged, a deal is counted twice, or the runs had different settings.
 */
export function mergeResults(results: readonly ArenaResult[]): ArenaResult {
  if (!Array.isArray(results) || results.length === 0) {
    failType('results', 'a list of at least one result', results);
  }
  const scoreboard = new Scoreboard();
  for (const [index, result] of (results as readonly ArenaResult[]).entries()) {
    const number = index + 1;
    checkStored(damagedField(result), number, `Result ${number} is not an arena result`);
    checkAlike(result, results[0], number, `Result ${number} is from another kind of run than result 1`);
    scoreboard.addResult(result);
  }
  const gamesWaiting = results.reduce((sum, each) => sum + (each.gamesWaiting ?? 0), 0);
  return scoreboard.result(results[0], gamesWaiting);
}
