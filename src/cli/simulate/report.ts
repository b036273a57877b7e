import type { ArenaResult, Comparison, Interval, Score } from '../../bots.js';
import { EXIT } from '../exit.js';
import { type Flags, nameVariant } from '../flags.js';
import { print, printJson } from '../terminal.js';
import { describeFailure } from '../workers/game-record.js';

/** An arena's result, with the fields that the command adds. */
export interface RunResult extends ArenaResult {
  /**
   * Identifies the code of the bots that played, such as `greedy 1 against random 1`. A built-in bot is identified by
   * its name and version, and a user's bot by a hash of its file.
   */
  readonly player?: string | undefined;
  /** How many deals were continued after a fault, in this run or an earlier one. */
  readonly gamesContinued?: number;
  /** How many of this run's deals were already finished in the log when the run started. */
  readonly gamesFromLog?: number;
  /** For a run that was stopped: how many deals were never started. */
  readonly dealsLeft?: number;
  /** For `compare`: how many deals are in only one of the two logs. */
  readonly leftOut?: number;
}

/** The maximum number of deals, faults or ranges to print in a list. */
const MAX_SHOWN = 10;

const percent = (share: number): string => `${(share * 100).toFixed(3)}%`;
const span = ([low, high]: Interval): string => `${percent(low)} to ${percent(high)}`;

function printScore(name: string, score: Score, games: number): void {
  const { wins, undecided, winRate, lostDeals, faultCount, meanCardsPlayed } = score;
  const lost = games - wins - undecided;
  const rate = undecided > 0 ? span([winRate, (wins + undecided) / games]) : percent(winRate);
  const open = undecided > 0 ? `, with ${undecided} undecided` : '';
  print(`${name} won ${wins} of ${games}${open}: ${rate} (95% interval ${span(score.interval)})`);
  if (meanCardsPlayed !== undefined) print(`  mean cards played: ${meanCardsPlayed.toFixed(1)} of 92`);
  if (lost > 0)
    print(`  lost ${lost}: ${lostDeals.slice(0, MAX_SHOWN).join(' ')}${lost > MAX_SHOWN ? ' ...' : ''}`);
  if (faultCount > 0)
    print(`  faults: ${faultCount}. A forfeit is a loss. After any other fault, the game is undecided.`);
  for (const { deal, step, shareCode, ...failure } of score.faults.slice(0, MAX_SHOWN)) {
    print(
      `    deal ${deal}, move ${step}${lostDeals.includes(deal) ? ', lost' : ''}: ${describeFailure(failure)}`,
    );
    if (shareCode) print(`      position: ${shareCode}`);
  }
  if (faultCount > MAX_SHOWN) print('    ...');
}

/**
 * Describes the player's lead over the rival. If any game is undecided, it gives the lowest and highest possible lead.
 */
function describeLead({ games, undecided }: ArenaResult, rival: Comparison): string {
  const { lead } = rival;
  if (undecided + rival.undecided === 0)
    return lead < 0 ? `The player trails by ${percent(-lead)}` : `The player leads by ${percent(lead)}`;
  return `Depending on the undecided games, the player's lead is ${span([lead - rival.undecided / games, lead + undecided / games])}`;
}

/** Prints a result and returns the exit code that goes with it. */
export function report(result: RunResult, { json }: Flags): number {
  const { label, rules, ranges, games, rival, gamesFromLog, gamesContinued, dealsLeft } = result;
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
      print(`${describeLead(result, rival)} (the lead's 95% interval is ${span(rival.leadInterval)})`);
    }
    if (gamesFromLog) print(`Games from the log: ${gamesFromLog}`);
    if (gamesContinued) print(`Games continued after a fault: ${gamesContinued}`);
    if (dealsLeft) print(`Deals that were not started: ${dealsLeft}`);
  }
  return result.faultCount > 0 || rival?.faultCount ? EXIT.failed : EXIT.done;
}
