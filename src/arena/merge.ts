import { fail } from '../base/errors.js';
import { refuseType } from '../base/input.js';
import { MAX_RESERVES } from '../rules/counts.js';
import { damagedField } from './check-result.js';
import { joinRanges } from './ranges.js';
import { type ArenaResult, type Score, summarize, type Tally } from './results.js';

/** What results must have in common to be merged. */
function kindOfRun({
  label,
  rules,
  reserveCount = MAX_RESERVES,
  rival,
}: ArenaResult): Record<string, unknown> {
  return { label, rules, reserveCount, rival: rival !== null };
}

function addUp(scores: readonly (Score & { readonly games: number })[]): Tally {
  const total = (key: 'wins' | 'undecided' | 'faultCount'): number =>
    scores.reduce((sum, each) => sum + each[key], 0);
  // A mean comes from a whole number of cards, which rounding gets back exactly.
  const cardsPlayed = scores.reduce(
    (sum, { meanCardsPlayed = Number.NaN, games }) => sum + Math.round(meanCardsPlayed * games),
    0,
  );
  return {
    wins: total('wins'),
    undecided: total('undecided'),
    faultCount: total('faultCount'),
    lostDeals: scores.flatMap((each) => each.lostDeals),
    faults: scores.flatMap((each) => each.faults),
    cardsPlayed,
  };
}

/**
 * Joins the results of separate ranges, in any order, into exactly what one run over all of them gives.
 *
 * @throws `invalid-argument` if a result is damaged, if ranges overlap, or if the runs were not alike.
 */
export function mergeResults(results: readonly ArenaResult[]): ArenaResult {
  if (!Array.isArray(results) || results.length === 0) {
    refuseType('results', 'a list of at least one result', results);
  }
  const first: ArenaResult = results[0];
  for (const [index, result] of results.entries()) {
    const number = index + 1;
    const damaged = damagedField(result);
    if (damaged) {
      fail(
        'damaged-result',
        `Result ${number} is not an arena result: its "${damaged}" is missing or wrong.`,
        { number, field: damaged },
      );
    }
    const [kind, firstKind] = [kindOfRun(result), kindOfRun(first)];
    const field = Object.keys(kind).find((key) => kind[key] !== firstKind[key]);
    if (field) {
      fail(
        'results-differ',
        `Result ${number} is from another kind of run than result 1: its "${field}" differs.`,
        { number, field },
      );
    }
  }
  const ranges = joinRanges(results.flatMap((result) => result.ranges));
  const rivals = results.flatMap(({ rival, games }) => (rival ? { ...rival, games } : []));
  const bothWon = rivals.reduce((sum, each) => sum + each.bothWon, 0);
  const gamesWaiting = results.reduce((sum, each) => sum + (each.gamesWaiting ?? 0), 0);
  return summarize(
    { ...first, ranges, gamesWaiting },
    first.rival ? [addUp(results), addUp(rivals)] : [addUp(results)],
    bothWon,
  );
}
