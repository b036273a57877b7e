import { formatShareCode, type GameState, progress } from 'royal-rendezvous';
import type { Mistake, Review } from 'royal-rendezvous/bots';
import { runJob } from '../coach/jobs';
import { endOf } from '../games/list';
import { type Message, mark, pilesOf } from '../session/message';
import { goTo, play } from '../session/moves';
import { getSession, turnTo } from '../session/session';
import { actionLabel, percent } from '../words';
import { waitFor } from './waiting';

/** The most recent review. It is cached because a review takes seconds, and players often return to the same one. */
let latest: { code: string; review: Review } | null = null;

const worstFirst = ({ mistakes, steps }: Review): Mistake[] =>
  mistakes.toSorted((a, b) => steps[b.step - 1].cost - steps[a.step - 1].cost);

/** Reviews the finished game on the table, and goes to its worst move. */
export function openReview(): void {
  const code = formatShareCode(endOf(getSession().game));
  waitFor('Reviewing the game…', async (signal) => {
    if (latest?.code !== code) latest = { code, review: await runJob('review', code, signal) };
    const { review } = latest;
    const [worst] = worstFirst(review);
    turnTo({ on: 'review', review });
    if (worst) goTo(worst.step - 1);
  });
}

/** The panel's message during a review, for the position that is on the table. */
export function reviewMessage(review: Review, game: GameState): Message {
  const now = progress(game).steps;
  const { startChance, steps } = review;
  const mistakes = worstFirst(review);
  const place = mistakes.findIndex(({ step }) => step - 1 === now);
  const next = mistakes[(place + 1) % mistakes.length];
  const onward =
    next && next !== mistakes[place]
      ? [{ label: next === mistakes[0] ? 'Worst move' : 'Next worst', run: () => goTo(next.step - 1) }]
      : [];
  if (place < 0) {
    const { winChance = startChance, isRough = true } = steps[now - 1] ?? {};
    const count = mistakes.length === 1 ? 'One choice was' : `${mistakes.length || 'No'} choices were`;
    const chance = `The chance after move ${now}${isRough ? ', at a glance' : ''}: ${percent(winChance)}.`;
    return { text: `${chance} ${count} clearly costly.`, offers: onward };
  }

  const { action, best, cost, luck, winChance } = steps[now];
  const [before, left, after] = [winChance - luck + cost, winChance - luck, winChance].map(percent);
  const title = place === 0 ? 'the worst' : `mistake ${place + 1} of ${mistakes.length}`;
  return {
    text: `Move ${now + 1} was ${title}. It cut the chance from ${before} to ${left}.`,
    aside:
      after === left ? '' : `The card that it turned up ${luck > 0 ? 'raised' : 'lowered'} it to ${after}.`,
    legend: { made: actionLabel(game, action), better: actionLabel(game, best) },
    offers: [{ label: 'Try the better move', run: () => play(best) }, ...onward],
    marks: { ...mark(pilesOf(action), 'made'), ...mark(pilesOf(best), 'better') },
  };
}
