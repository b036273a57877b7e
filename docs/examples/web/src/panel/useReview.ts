import { useMemo } from 'react';
import { formatShareCode, progress } from 'royal-rendezvous';
import type { Review } from 'royal-rendezvous/bots';
import { useJob } from '../coach/jobs';
import { endOf, hasEnding } from '../games/list';
import { goTo, play } from '../games/moves';
import { type Session, update } from '../games/session';
import { percent } from '../words';
import { type Message, mark, pilesOf } from './message';

const CLOSE = { label: 'Close', run: () => update({ isReviewing: false }) };

/** What the review says of the position after this many moves. */
function messageAt(now: number, { startChance, steps, mistakes }: Review): Message {
  const next = mistakes.find(({ step }) => step - 1 > now) ?? mistakes.find(({ step }) => step - 1 < now);
  const isFirst = next === mistakes[0];
  const onward = next
    ? [{ label: isFirst ? 'First mistake' : 'Next mistake', run: () => goTo(next.step - 1) }]
    : [];
  const mistake = mistakes.find(({ step }) => step - 1 === now);
  if (!mistake) {
    const count = mistakes.length === 1 ? 'One choice was' : `${mistakes.length || 'No'} choices were`;
    const text = `Your chance after move ${now}: ${percent(steps[now - 1]?.winChance ?? startChance)}. ${count} clearly costly.`;
    return { text, offers: [...onward, CLOSE] };
  }

  const { action, best, luck, winChance } = steps[now];
  const hasLuck = percent(winChance) !== percent(winChance - luck);
  return {
    text: mistake.message,
    aside: hasLuck
      ? `The card that it turned up then ${luck > 0 ? 'raised' : 'lowered'} it to ${percent(winChance)}.`
      : '',
    offers: [{ label: 'Try the better move', run: () => play(best) }, ...onward, CLOSE],
    marks: { ...mark(pilesOf(action), 'made'), ...mark(pilesOf(best), 'better') },
  };
}

/** The review of a finished game, while it is open. It stays as the player goes back and forth through that game. */
export function useReview({ game, isReviewing }: Session): { review?: Review; message: Message } | null {
  const code = useMemo(
    () => (isReviewing && hasEnding(game) ? formatShareCode(endOf(game)) : null),
    [game, isReviewing],
  );
  const job = useJob('review', code, isReviewing && game);
  if (!job) return null;
  if (!job.value) return { message: { text: job.error ?? 'Reviewing the game…', offers: [CLOSE] } };
  return { review: job.value, message: messageAt(progress(game).steps, job.value) };
}
