import { fail } from '../base/errors.js';
import { checkCount, checkLength, failType } from '../base/input.js';
import type { OptionNames } from '../base/options.js';
import { parseSeed, type Seed, seedAfter } from '../cards/seed.js';
import { readVariant, VARIANT_OPTIONS, type Variant, type VariantOptions } from '../rules/variant.js';
import type { Player } from './players.js';
import { joinRanges } from './ranges.js';
import type { DealRange } from './results.js';

/** The options of {@link runArena}, for a range of deals. */
export interface ArenaOptions extends VariantOptions {
  /** How many deals to play. */
  readonly count: number;
  /** The first deal number. The default is 32000, because lower numbers are shuffled by a weaker random generator. */
  readonly from?: Seed | undefined;
  /** How many deals to skip after `from`. Use it to split a range between several runs. The default is 0. */
  readonly skip?: number | undefined;
  /** A second player, who plays the same deals for comparison. */
  readonly rival?: Player | undefined;
  /** A name for the run, so that results of different players are not merged by mistake. */
  readonly label?: string | undefined;
}

/** A list of deals to play, in place of a range. */
export interface DealList extends VariantOptions {
  /** The deal numbers, such as a result's `lostDeals`. Each is played once, in ascending order. */
  readonly deals: readonly Seed[];
}

type Given = Partial<DealList & Omit<ArenaOptions, 'rival'>>;

export const SCHEDULE_OPTIONS: OptionNames<Given> = {
  count: true,
  from: true,
  skip: true,
  deals: true,
  ...VARIANT_OPTIONS,
  label: true,
};

/** The validated settings of a run: its label, its variant and its deals. */
export interface Schedule extends Variant {
  readonly label: string;
  readonly ranges: readonly DealRange[];
}

/** The default first deal of a run. Lower deal numbers are shuffled by a weaker random generator. */
export const FIRST_DEAL = 32000;
const MAX_DEALS = 1_000_000;

function readRanges({ deals, count, from, skip }: Given): DealRange[] {
  if (deals === undefined) {
    const [first, skipped] = [from === undefined ? FIRST_DEAL : from, skip === undefined ? 0 : skip];
    checkCount('count', count, 1);
    checkCount('skip', skipped, 0);
    return [{ from: seedAfter(parseSeed(first), skipped), count: count as number }];
  }
  if (!Array.isArray(deals) || deals.length === 0) failType('deals', 'a list of at least one deal', deals);
  checkLength('deals', deals, MAX_DEALS);
  if ((from ?? skip) !== undefined || (count ?? deals.length) !== deals.length) {
    fail('two-origins', 'Give either deals, or count with from and skip.');
  }
  return joinRanges(
    [...new Set(Array.from(deals, (seed) => parseSeed(seed)))].map((seed) => ({ from: seed, count: 1 })),
  );
}

export function readSchedule(options: Given): Schedule {
  const variant = readVariant(options);
  const ranges = readRanges(options);
  const { label = '' } = options;
  if (typeof label !== 'string') failType('label', 'text for the label', label);
  return { label, ...variant, ranges };
}
