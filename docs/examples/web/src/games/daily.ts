import { seedFromText } from 'royal-rendezvous';

/** The search for a winnable deal goes at most this far from the day's own number. */
const MOST_SKIPPED = 1000n;
const DAYS_LOOKED_BACK = 1000;

/** The player's own day, such as 2026-12-25, which is how Swedish writes dates. */
export function dayOf(daysAgo = 0): string {
  const date = new Date();
  date.setDate(date.getDate() - daysAgo);
  return date.toLocaleDateString('sv');
}

/** The day whose Daily has this deal number. */
export function findDay(seed: string): string | undefined {
  if (!/^\d+$/.test(seed)) return undefined;
  return Array.from({ length: DAYS_LOOKED_BACK }, (_, at) => dayOf(at - 1)).find((day) => {
    const skipped = BigInt(seed) - BigInt(seedFromText(day));
    return skipped >= 0n && skipped < MOST_SKIPPED;
  });
}
