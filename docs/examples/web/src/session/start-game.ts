import { createGame, seedFromText, type VariantOptions } from 'royal-rendezvous';
import { runJob } from '../coach/jobs';
import { dayOf } from '../games/daily';
import { gameOf, type Origin } from '../games/list';
import { readList } from '../games/storage';
import { begin, resume } from './switching';

export type Kind = Exclude<Origin['kind'], 'Link'>;

const USUAL_RESERVES = 16;

/**
 * Starts today's daily deal, which always has the standard rules. If the player has already begun it, that game is
 * resumed.
 */
async function startDaily(signal: AbortSignal): Promise<void> {
  const day = dayOf();
  const begun = readList().games.find((entry) => {
    // The first release allowed a daily deal with other rules. Do not resume such a game.
    const game = entry.origin.kind === 'Daily' && entry.origin.day === day && gameOf(entry);
    return game && game.rules === 'standard' && game.reserves.length === USUAL_RESERVES;
  });
  if (begun) return resume(begun);
  const seed = await runJob('deal', { from: seedFromText(day) }, signal);
  begin({ kind: 'Daily', day }, createGame({ seed }));
}

/** Puts a new game on the table, unless the signal aborts first. */
export async function startGame(
  kind: Kind,
  variant: VariantOptions,
  number: string,
  signal: AbortSignal,
): Promise<void> {
  if (kind === 'Daily') return startDaily(signal);
  let seed = kind === 'By number' ? number : undefined;
  if (kind === 'Winnable') seed = await runJob('deal', variant, signal);
  if (kind === 'Easy' || kind === 'Hard')
    seed = await runJob('deal', { ...variant, difficulty: kind === 'Easy' ? 'easy' : 'hard' }, signal);
  begin({ kind }, createGame({ ...variant, seed }));
}
