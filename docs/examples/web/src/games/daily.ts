import { seedFromText } from 'royal-rendezvous';

/** A daily deal is the first winnable one from the date's own deal number. It is at most this many deals later. */
const MOST_SKIPPED = 1000n;
const DAYS_LOOKED_BACK = 1000;

/** The local date, such as 2026-12-25. The Swedish locale is used only because it has this format. */
export function dayOf(daysAgo = 0): string {
  const date = new Date();
  date.setDate(date.getDate() - daysAgo);
  return date.toLocaleDateString('sv');
}

/** Finds the recent date whose daily deal has this deal number. */
export function findDay(seed: string): string | undefined {
  if (!/^\d+$/.test(seed)) return undefined;
  return Array.from({ length: DAYS_LOOKED_BACK }, (_, at) => dayOf(at - 1)).find((day) => {
    const skipped = BigInt(seed) - BigInt(seedFromText(day));
    return skipped >= 0n && skipped < MOST_SKIPPED;
  });
}
