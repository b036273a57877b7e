import { useMemo } from 'react';
import { finishingActions, type GameState, gameStatus, legalActions, progress } from 'royal-rendezvous';
import { useJob } from '../coach/jobs';
import { gameOf, hasEnding } from '../games/list';
import { goTo, play } from '../games/moves';
import { attend, type Session, update } from '../games/session';
import { resume } from '../games/switching';
import { nameGame } from '../words';
import type { Message, Offer } from './message';

/** With this many moves undone, pressing Redo for each would be a chore. */
const MANY_UNDONE = 3;

export const REVIEW: Offer = {
  label: 'Review the game',
  run: () => update({ isReviewing: true, attention: null }),
};

/** The one way back. It says where it leads. */
export function useWayBack({ entry, list }: Session): Offer | null {
  const earlier = list.games.find(({ id }) => id === entry.cameFrom);
  const save = earlier?.save;
  // biome-ignore lint/correctness/useExhaustiveDependencies: the list is read afresh at each move, but its saves stay equal
  const game = useMemo(() => gameOf(earlier), [save]);
  if (!earlier || !game) return null;
  const leadsToReview = Boolean(entry.firstTry) && gameStatus(game) !== 'playing';
  const run = (): void => {
    resume(earlier);
    update({ isReviewing: leadsToReview });
  };
  return {
    label: leadsToReview ? 'Back to the finished game and its review' : `Back to ${nameGame(earlier, game)}`,
    run,
  };
}

function whatNext(game: GameState): string {
  if (game.stock.length === 0)
    return 'The stock is out, and there is no redeal. Play a card with a gold edge.';
  return legalActions(game).length > 1
    ? 'Play a card with a gold edge, or tap the stock to deal.'
    : 'No card can be played yet. Tap the stock to deal.';
}

/** What the page says when the player has asked nothing. */
export function useStanding(session: Session, code: string): Message {
  const { game, entry } = session;
  const status = gameStatus(game);
  const { steps } = progress(game);
  const wayBack = useWayBack(session);
  // With the stock out, the solver sees no more than the player does.
  const isOpenEnding = status === 'playing' && game.stock.length === 0 && game.waste.length > 0;
  const solved = useJob('finish', isOpenEnding ? code : null)?.value;
  const finishing = finishingActions(game) ?? (solved?.verdict === 'winnable' ? solved.actions : []);

  const isVisit = entry.origin.kind === 'Link' || entry.firstTry || steps === 0;
  const back = wayBack && isVisit ? [wayBack] : [];
  if (status === 'won') return { text: 'You won! The Kings and Queens have met.', offers: [REVIEW, ...back] };
  if (status === 'lost') {
    const blame = { label: 'Where was it lost?', run: () => attend({ on: 'verdict' }) };
    return { text: 'No move is left, so this game is lost.', offers: [REVIEW, blame, ...back] };
  }
  if (finishing.length > 0)
    return {
      text: 'Your win is certain.',
      offers: [{ label: 'Finish', run: () => play(...finishing) }, ...back],
    };

  const last = steps + game.redoList.length;
  const forward =
    game.redoList.length >= MANY_UNDONE ? [{ label: `Return to move ${last}`, run: () => goTo(last) }] : [];
  return { text: whatNext(game), offers: [...(hasEnding(game) ? [REVIEW] : forward), ...back] };
}
