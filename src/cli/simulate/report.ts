import type { ArenaResult, Interval, Score } from '../../bots.js';
import { EXIT } from '../exit.js';
import { type Flags, nameVariant } from '../flags.js';
import { print, printJson } from '../terminal.js';
import { describeFailure } from '../workers/ended-game.js';

/** An arena's result, with what the command knows besides. */
export interface RunResult extends ArenaResult {
  /** What played: a built-in bot's version, or the hash of a module. */
  readonly player?: string | undefined;
  /** The deals that went on after a fault, in any run. */
  readonly gamesContinued?: number;
  /** The deals that were done before this run. */
  readonly gamesFromLog?: number;
  /** The deals that only one of two logs has. */
  readonly leftOut?: number;
}

const MAX_SHOWN = 10;

const percent = (share: number): string => `${(share * 100).toFixed(3)}%`;
const bounds = ([low, high]: Interval): string => `95% interval ${percent(low)} to ${percent(high)}`;

function printScore(name: string, score: Score, games: number): void {
  const lost = games - score.wins - score.undecided;
  print(`${name} won ${score.wins} of ${games}: ${percent(score.winRate)} (${bounds(score.interval)})`);
  if (score.meanCardsPlayed !== undefined)
    print(`  mean cards played: ${score.meanCardsPlayed.toFixed(1)} of 92`);
  if (score.undecided > 0) print(`  undecided: ${score.undecided}`);
  if (lost > 0)
    print(
      `  lost ${lost}: ${score.lostDeals.slice(0, MAX_SHOWN).join(' ')}${lost > MAX_SHOWN ? ' ...' : ''}`,
    );
  if (score.faultCount > 0)
    print(
      `  faults: ${score.faultCount}, which count as lost. Only a logged run can go on from them, with --resume.`,
    );
  for (const { deal, step, shareCode, ...failure } of score.faults.slice(0, MAX_SHOWN)) {
    print(`    deal ${deal}, move ${step}: ${describeFailure(failure)}`);
    if (shareCode) print(`      position: ${shareCode}`);
  }
}

/** Prints a result and returns the exit code that goes with it. */
export function report(result: RunResult, { json }: Flags): number {
  const { label, rules, ranges, games, rival, gamesFromLog, gamesContinued, gamesWaiting } = result;
  if (json) {
    printJson(result);
  } else {
    const deals =
      ranges.length > MAX_SHOWN
        ? [`${games} deals in ${ranges.length} ranges`]
        : ranges.map(({ from, count }) => (count === 1 ? `deal ${from}` : `${count} deals from ${from}`));
    print(`${label}, ${nameVariant(rules, result.reserveCount)}, ${deals.join(', ')}`);
    printScore('The player', result, games);
    if (rival) {
      printScore('The rival', rival, games);
      const gap = rival.lead < 0 ? `trails by ${percent(-rival.lead)}` : `leads by ${percent(rival.lead)}`;
      print(`The player ${gap} (its lead has the ${bounds(rival.leadInterval)})`);
    }
    if (gamesFromLog) print(`Games from the log: ${gamesFromLog}`);
    if (gamesContinued) print(`Games that went on after a fault: ${gamesContinued}`);
    if (gamesWaiting) print(`Games that wait for an earlier one, and do not count yet: ${gamesWaiting}`);
  }
  return result.faultCount > 0 || rival?.faultCount ? EXIT.failed : EXIT.done;
}
