import { fail } from '../base/errors.js';
import { isRecord, refuseType } from '../base/input.js';
import { compareSeeds } from '../cards/seed.js';
import { checkAlike, checkStored } from './check-result.js';
import { damagedReportField, type GameReport } from './game-report.js';
import { migrateReport } from './migrate-report.js';
import type { ArenaResult } from './results.js';
import { Scoreboard } from './scoreboard.js';

/** Checks each report of a list, and returns them in today's format. `name` names the list in errors. */
function readReports(reports: Iterable<GameReport>, name: string): GameReport[] {
  if (typeof reports?.[Symbol.iterator] !== 'function') refuseType(name, `a list for ${name}`, reports);
  return Array.from(reports, (given, index) => {
    const report = isRecord(given) ? migrateReport(given) : null;
    const field = report ? damagedReportField(report) : 'deal';
    checkStored(field, index + 1, `Entry ${index + 1} of ${name} is not a game's report`);
    return report as GameReport;
  });
}

/**
 * The result that a run would have returned, from the reports that its `onGame` was given: in any order, and after JSON.
 * Their `state` may be left out. With a rival's reports of the same deals, it has the paired lead.
 *
 * Of a run that was stopped, only the deals before the first unfinished one count, since lost games end soonest.
 *
 * @throws `invalid-argument` if a report is damaged, if a deal comes twice, or if the games were not alike.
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
  const [first = refuseType('reports', 'at least one report', reports)] = lists[0];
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
    // Both lists are sorted, so where they differ, the lower deal is the one that lacks a partner.
    const [input] = games.flatMap((game) => game?.deal ?? []).sort(compareSeeds);
    if (games.some((game) => game?.deal !== input))
      fail('unpaired-deal', `Deal ${input} does not come once in each list of reports.`, { input });
    // A report always waits for a lower deal, which has been seen by now.
    if (games[0].waitsFor && !counted.has(games[0].waitsFor)) {
      gamesWaiting++;
    } else {
      counted.add(input);
      scoreboard.addDeal(games);
    }
  }
  if (counted.size === 0) refuseType('reports', 'a report that waits for no earlier deal', reports);
  return scoreboard.result(first, gamesWaiting);
}
