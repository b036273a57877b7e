import { fail } from '../base/errors.js';
import { isRecord, refuseType } from '../base/input.js';
import { compareSeeds, seedAfter } from '../cards/seed.js';
import { admit } from '../game/admission.js';
import { cardsPlayed } from '../game/state.js';
import { checkAlike, checkStored } from './check-result.js';
import { damagedReportField, type GameReport } from './game-report.js';
import { dealsIn, joinRanges } from './ranges.js';
import type { ArenaResult } from './results.js';
import { Scoreboard } from './scoreboard.js';

/** Reports of an earlier release have their rules and their score only in their state. */
function withFieldsOfState(report: GameReport): GameReport {
  const { state, label = '' } = report;
  if (!state || report.rules) return { ...report, label };
  const { rules, reserves } = admit(state);
  return { ...report, label, rules, reserveCount: reserves.length, cardsPlayed: cardsPlayed(state) };
}

function* checked(reports: Iterable<GameReport>, name: string): Generator<GameReport, undefined> {
  if (typeof reports?.[Symbol.iterator] !== 'function') refuseType(name, `a list for ${name}`, reports);
  let number = 0;
  for (const given of reports) {
    number++;
    const report = isRecord(given) ? withFieldsOfState(given) : null;
    const field = report ? damagedReportField(report) : 'deal';
    checkStored(field, number, `Entry ${number} of ${name} is not a game's report`);
    yield report as GameReport;
  }
}

/** Each report with the rival's of the same deal, if there is a rival. Where both lists have the same order, none has to be held. */
function* paired(
  reports: Iterable<GameReport>,
  rivals?: Iterator<GameReport, undefined>,
): Generator<GameReport[]> {
  const early = new Map<string, GameReport>();
  const refuse = (input: string): never =>
    fail('unpaired-deal', `Deal ${input} does not come once in each list of reports.`, { input });
  for (const report of reports) {
    while (rivals && !early.has(report.deal)) {
      const rival = rivals.next().value ?? refuse(report.deal);
      if (early.has(rival.deal)) refuse(rival.deal);
      early.set(rival.deal, rival);
    }
    yield rivals ? [report, early.get(report.deal) as GameReport] : [report];
    early.delete(report.deal);
  }
  const [spare = rivals?.next().value] = early.values();
  if (spare) refuse(spare.deal);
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
  const scoreboard = new Scoreboard();
  // Deals that come in order are joined at once, which keeps memory flat.
  const ranges: { from: string; count: number }[] = [];
  const count = (games: GameReport[]): void => {
    const last = ranges.at(-1);
    if (last && seedAfter(last.from, last.count) === games[0].deal) last.count++;
    else ranges.push({ from: games[0].deal, count: 1 });
    scoreboard.addDeal(games);
  };
  const early: GameReport[][] = [];
  let [first, number]: [GameReport[] | undefined, number] = [undefined, 0];
  for (const games of paired(
    checked(reports, 'reports'),
    rivalReports ? checked(rivalReports, 'rivalReports') : undefined,
  )) {
    first ??= games;
    number++;
    for (const [player, game] of games.entries()) {
      const what = `Deal ${game.deal} is from another kind of run than deal ${first[0].deal}`;
      checkAlike(game, { ...first[0], label: first[player].label }, number, what);
    }
    if (games[0].waitsFor) early.push(games);
    else count(games);
  }

  const counted = new Set(early.length > 0 ? dealsIn(ranges) : []);
  let gamesWaiting = 0;
  for (const games of early.sort(([a], [b]) => compareSeeds(a.deal, b.deal))) {
    if (counted.has(games[0].waitsFor as string)) {
      counted.add(games[0].deal);
      count(games);
    } else gamesWaiting++;
  }
  if (!first || ranges.length === 0)
    refuseType('reports', 'a report that waits for no earlier deal', reports);
  const { label, rules, reserveCount } = first[0];
  return scoreboard.result({ label, rules, reserveCount, ranges: joinRanges(ranges), gamesWaiting });
}
