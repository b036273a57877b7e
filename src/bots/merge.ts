import { parseSeed, seedAfter } from '../cards/seed.js';
import { fail, within } from '../errors.js';
import { ruleSets } from '../game/rules.js';
import { isRecord, quote } from '../input.js';
import {
  type ArenaResult,
  type DealRange,
  MAX_LISTED,
  type Score,
  summarize,
  type Tally,
} from './results.js';

/** Orders parsed deal numbers, with the `ms` ones last. */
function compareDeals(a: string, b: string): number {
  return Number(a[0] === 'm') - Number(b[0] === 'm') || a.length - b.length || Number(a > b) - Number(a < b);
}

function joinRanges(ranges: DealRange[]): DealRange[] {
  const joined: DealRange[] = [];
  for (const { from, count } of ranges.sort((a, b) => compareDeals(a.from, b.from))) {
    const last = joined.at(-1);
    const gap = last ? compareDeals(from, seedAfter(last.from, last.count)) : 1;
    if (gap < 0) fail('invalid-argument', `Deal ${from} is in two of the results.`);
    if (last && gap === 0) joined[joined.length - 1] = { from: last.from, count: last.count + count };
    else joined.push({ from, count });
  }
  return joined;
}

function addUp(scores: readonly Score[]): Tally {
  const total = (key: 'wins' | 'undecided' | 'faultCount'): number =>
    scores.reduce((sum, each) => sum + each[key], 0);
  return {
    wins: total('wins'),
    undecided: total('undecided'),
    faultCount: total('faultCount'),
    lostDeals: scores
      .flatMap((each) => each.lostDeals)
      .sort(compareDeals)
      .slice(0, MAX_LISTED),
    faults: scores
      .flatMap((each) => each.faults)
      .sort((a, b) => compareDeals(a.deal, b.deal))
      .slice(0, MAX_LISTED),
  };
}

const isCount = (value: unknown, most: number): boolean =>
  Number.isInteger(value) && (value as number) >= 0 && (value as number) <= most;
const isDeal = (value: unknown): boolean => parseSeed(value) === value;
const isListOf = <T>(list: readonly T[], test: (item: T) => boolean): boolean =>
  Array.isArray(list) && list.every(test);

function isScore(value: Score, games: number): boolean {
  return (
    isRecord(value) &&
    isCount(value.wins, games) &&
    isCount(value.undecided, games - value.wins) &&
    isCount(value.faultCount, games - value.wins) &&
    isListOf(value.lostDeals, isDeal) &&
    isListOf(
      value.faults,
      (fault) => isDeal(fault?.deal) && isCount(fault.step, 200) && typeof fault.message === 'string',
    )
  );
}

function isResult(value: ArenaResult): boolean {
  if (!isRecord(value) || typeof value.label !== 'string' || !ruleSets.includes(value.rules)) return false;
  const { ranges, games, rival } = value;
  return (
    isListOf(ranges, (range) => isDeal(range?.from) && isCount(range.count, games)) &&
    games > 0 &&
    games === ranges.reduce((sum, { count }) => sum + count, 0) &&
    isScore(value, games) &&
    (rival === null || (isScore(rival, games) && isCount(rival.bothWon, Math.min(value.wins, rival.wins))))
  );
}

/**
 * Joins the results of separate ranges, in any order, into exactly what one run over all of them gives.
 *
 * @throws `invalid-argument` if a result is damaged, if ranges overlap, or if the runs were not alike.
 */
export function mergeResults(results: readonly ArenaResult[]): ArenaResult {
  if (!Array.isArray(results) || results.length === 0)
    fail('invalid-argument', 'Expected a list of at least one result.');
  const first = results[0];
  results.forEach((result: ArenaResult, index) => {
    const damaged = `Result ${index + 1} is not an arena result.`;
    if (!within('invalid-argument', damaged, () => isResult(result))) fail('invalid-argument', damaged);
    if (result.label !== first.label || result.rules !== first.rules || !result.rival !== !first.rival) {
      fail(
        'invalid-argument',
        `Result ${index + 1} (${quote(result.label)}, ${result.rules}) is from another kind of run than result 1.`,
      );
    }
  });
  const ranges = joinRanges(results.flatMap((result) => result.ranges));
  const rivals = results.flatMap((result) => result.rival ?? []);
  const bothWon = rivals.reduce((sum, each) => sum + each.bothWon, 0);
  return summarize(
    { ...first, ranges },
    first.rival ? [addUp(results), addUp(rivals)] : [addUp(results)],
    bothWon,
  );
}
