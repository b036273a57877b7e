import { fail } from '../base/errors.js';
import { isCount, isListOf, isRecord } from '../base/input.js';
import { isParsedSeed, seedDistance } from '../cards/seed.js';
import { MAX_RESERVES, MIN_RESERVES, SHUFFLED_COUNT } from '../rules/counts.js';
import { ruleSets } from '../rules/rules.js';
import { isFault } from './game-report.js';
import { type ArenaResult, type Fault, MAX_LISTED, type Score } from './results.js';

export function checkStored(field: string | null, number: number, what: string): void {
  if (field) fail('damaged-result', `${what}: its "${field}" is missing or wrong.`, { number, field });
}

/**
 * Throws unless `run` has the same label, rules and number of reserves as `first`, and both or neither have a rival.
 */
export function checkAlike(
  run: Partial<ArenaResult>,
  first: Partial<ArenaResult>,
  number: number,
  what: string,
): void {
  const [kind, firstKind] = [run, first].map(({ label, rules, reserveCount = MAX_RESERVES, rival }) =>
    Object.entries({ label, rules, reserveCount, rival: Boolean(rival) }),
  );
  const [field] = kind.find(([, value], at) => value !== firstKind[at][1]) ?? [];
  if (field) fail('results-differ', `${what}: its "${field}" differs.`, { number, field });
}

/**
 * Validates the `lostDeals` or `faults` list of a stored result. Every item must pass `isSound`. `counted` is the
 * number of losses or faults in the result. The list must have that many items, up to a limit of `MAX_LISTED`.
 */
function isListed<T>(list: readonly T[], counted: number, isSound: (item: T) => boolean): boolean {
  return isListOf(list, MAX_LISTED, isSound) && list.length === Math.min(counted, MAX_LISTED);
}

function damagedScoreField(score: Score, { games, ranges }: ArenaResult): string | null {
  const wasPlayed = (seed: string): boolean =>
    isParsedSeed(seed) && ranges.some(({ from, count }) => isCount(seedDistance(from, seed), 0, count - 1));
  const isOwnFault = (fault: Fault): boolean => isFault(fault) && wasPlayed(fault.deal);
  const { wins, undecided, faultCount, lostDeals, faults } = score;
  if (!isCount(wins, 0, games)) return 'wins';
  if (!isCount(undecided, 0, games - wins)) return 'undecided';
  const { meanCardsPlayed: mean = 0 } = score;
  if (typeof mean !== 'number' || !(mean >= 0 && mean <= SHUFFLED_COUNT)) return 'meanCardsPlayed';
  const lost = games - wins - undecided;
  if (!isCount(faultCount, 0, lost + undecided)) return 'faultCount';
  if (!isListed(lostDeals, lost, wasPlayed) || new Set(lostDeals).size < lostDeals.length) return 'lostDeals';
  return isListed(faults, faultCount, isOwnFault) ? null : 'faults';
}

/** The name of the first field of a stored result that is missing or inconsistent, or `null` if the result is valid. */
export function damagedField(result: ArenaResult): string | null {
  if (typeof result?.label !== 'string') return 'label';
  const { rules, reserveCount = MAX_RESERVES, ranges, games, rival, wins } = result;
  if (!ruleSets.includes(rules)) return 'rules';
  if (!isCount(reserveCount, MIN_RESERVES, MAX_RESERVES)) return 'reserveCount';
  if (!isListOf(ranges, Infinity, (range) => isParsedSeed(range?.from) && isCount(range.count, 0)))
    return 'ranges';
  if (!isCount(games, 1) || games !== ranges.reduce((sum, { count }) => sum + count, 0)) return 'games';
  if (!isCount(result.gamesWaiting ?? 0, 0)) return 'gamesWaiting';
  const field = damagedScoreField(result, result);
  if (field || rival === null) return field;
  if (!isRecord(rival)) return 'rival';
  const rivalField = damagedScoreField(rival, result);
  if (rivalField) return `rival.${rivalField}`;
  return isCount(rival.bothWon, Math.max(0, wins + rival.wins - games), Math.min(wins, rival.wins))
    ? null
    : 'rival.bothWon';
}
