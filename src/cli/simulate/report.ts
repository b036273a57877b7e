import type { ArenaResult, Interval, Score } from '../../bots.js';
import { EXIT } from '../exit.js';
import { type Flags, nameVariant } from '../flags.js';
import { print, printJson } from '../terminal.js';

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
  if (score.faultCount > 0) print(`  faults: ${score.faultCount}`);
  for (const { deal, step, message, shareCode } of score.faults.slice(0, MAX_SHOWN)) {
    print(`    deal ${deal}, move ${step}: ${message}`);
    if (shareCode) print(`      position: ${shareCode}`);
  }
}

/** Prints a result and returns the exit code that goes with it. */
export function report(result: ArenaResult, { json }: Flags): number {
  const { label, rules, ranges, games, rival } = result;
  if (json) {
    printJson(result);
  } else {
    const deals =
      ranges.length > MAX_SHOWN
        ? [`${games} deals in ${ranges.length} ranges`]
        : ranges.map(({ from, count }) => `${count} deals from ${from}`);
    print(`${label}, ${nameVariant(rules, result.reserveCount)}, ${deals.join(', ')}`);
    printScore('The player', result, games);
    if (rival) {
      printScore('The rival', rival, games);
      print(`The player leads by ${percent(rival.lead)} (${bounds(rival.leadInterval)})`);
    }
  }
  return result.faultCount > 0 || rival?.faultCount ? EXIT.failed : EXIT.done;
}
