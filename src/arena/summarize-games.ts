import { fail } from '../base/errors.js';
import { failType, isRecord } from '../base/input.js';
import { compareSeeds } from '../cards/seed.js';
import { checkAlike, checkStored } from './check-result.js';
import { damagedReportField, type GameReport } from './game-report.js';
import { migrateReport } from './migrate-report.js';
import type { ArenaResult } from './results.js';
import { Scoreboard } from './scoreboard.js';

/** Migrates and validates a list of stored reports. `name` is the list's name in error messages. */
function readReports(reports: Iterable<GameReport>, name: string): GameReport[] {
  if (typeof reports?.[Symbol.iterator] !== 'function') failType(name, `a list for ${name}`, reports);
  return Array.from(reports, (given, index) => {
    const report = isRecord(given) ? migrateReport(given) : null;
    const field = report ? damagedReportField(report) : 'deal';
    checkStored(field, index + 1, `Entry ${index + 1} of ${name} is not a game's report`);
    return report as GameReport;
  });
}

/**
 * Computes a run's result from the reports that its `onGame` received. The reports may be in any order, may have been
 * stored as JSON, and need no `state`. Pass the rival's reports of the same deals to get the paired comparison.
 *
 * If the run was stopped, only the deals before the first unfinished one are counted. Counting all finished games would
 * bias the win rate, because lost games finish sooner.
 *
 * @throws `invalid-argument` if a report is damaged, a deal appears twice, or the games had different settings.
 *
 * @example
 * ```ts
 * import { type GameReport, greedyBot, runArenaAsync, summarizeGames } from 'royal-rendezvous/bots';
 *
 * const kept: GameReport[] = [];
 * await runArenaAsync(greedyBot, { count: 3, onGame: (report) => kept.push(report) });
 * console.log(summarizeGames(kept).winRate);
 * ```
 */
export function summarizeGames(
  reports: Iterable<GameReport>,
  rivalReports?: Iterable<GameReport>,
): ArenaResult {
  const lists = [readReports(reports, 'reports')];
  if (rivalReports) lists.push(readReports(rivalReports, 'rivalReports'));
  const [first = failType('reports', 'at least one report', reports)] = lists[0];
  for (const list of lists) {
    for (const [index, report] of list.entries()) {
      const what = `Deal ${report.deal} is from another kind of run than deal ${first.deal}`;
      checkAlike(report, { ...first, label: list[0].label }, index + 1, what);
    }
    list.sort((a, b) => compareSeeds(a.deal, b.deal));
  }

  const scoreboard = new Scoreboard();
  const counted = new Set<string>();
  let gamesWaiting = 0;
  for (let index = 0; lists.some((list) => index < list.length); index++) {
    const games = lists.map((list) => list[index]);
    // Both lists are sorted. So if their deals differ here, the lower deal is missing from the other list.
    const [input] = games.flatMap((game) => game?.deal ?? []).sort(compareSeeds);
    if (games.some((game) => game?.deal !== input))
      fail('unpaired-deal', `Deal ${input} does not come once in each list of reports.`, { input });
    // Leave this game out if the deal that it names in `waitsFor` was not counted. That deal has a lower number, and
    // the list is sorted, so the loop has already passed it.
    if (games[0].waitsFor && !counted.has(games[0].waitsFor)) {
      gamesWaiting++;
    } else {
      counted.add(input);
      scoreboard.addDeal(games);
    }
  }
  if (counted.size === 0) failType('reports', 'a report that waits for no earlier deal', reports);
  return scoreboard.result(first, gamesWaiting);
}
