import { createGame, seedFromText, type VariantOptions } from 'royal-rendezvous';
import { runJob } from '../coach/jobs';
import { dayOf } from '../games/daily';
import type { Origin } from '../games/list';
import { readList } from '../games/storage';
import { begin, resume } from './switching';

export type Kind = Exclude<Origin['kind'], 'Link'>;

/** Everyone has the same Daily, under the standard rules. The player's own game of that day comes first. */
async function startDaily(signal: AbortSignal): Promise<void> {
  const day = dayOf();
  const begun = readList().games.find(({ origin }) => origin.kind === 'Daily' && origin.day === day);
  if (begun) resume(begun);
  else
    begin(
      { kind: 'Daily', day },
      createGame({ seed: await runJob('deal', { from: seedFromText(day) }, signal) }),
    );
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
