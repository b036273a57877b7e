import { fail } from '../base/errors.js';
import { compareSeeds, seedAfter } from '../cards/seed.js';
import type { DealRange } from './results.js';

export function joinRanges(ranges: DealRange[]): DealRange[] {
  const joined: DealRange[] = [];
  for (const { from, count } of ranges.sort((a, b) => compareSeeds(a.from, b.from))) {
    const last = joined.at(-1);
    const gap = last ? compareSeeds(from, seedAfter(last.from, last.count)) : 1;
    if (gap < 0) fail('results-overlap', `Deal ${from} is counted twice.`, { input: from });
    if (last && gap === 0) joined[joined.length - 1] = { from: last.from, count: last.count + count };
    else joined.push({ from, count });
  }
  return joined;
}

export function* dealsIn(ranges: readonly DealRange[]): Generator<string> {
  for (const { from, count } of ranges) {
    for (let index = 0; index < count; index++) yield seedAfter(from, index);
  }
}
