// The panel's default message, which describes the status of the game.

import { useEffect, useState } from 'react';
import {
  type Action,
  describeRules,
  finishingActions,
  formatShareCode,
  type GameState,
  gameStatus,
  legalActions,
  progress,
} from 'royal-rendezvous';
import { runJob } from '../coach/jobs';
import { type Entry, gameOf, hasEnding } from '../games/list';
import { isShared, isWorthKeeping } from '../games/tries';
import type { Message, Offer } from '../session/message';
import { goTo, play } from '../session/moves';
import { getSession, type Session } from '../session/session';
import { startGame } from '../session/start-game';
import { playAgain, resume } from '../session/switching';
import { nameGame } from '../words';
import { askSolver } from './questions';
import { openReview } from './review';
import { waitFor } from './waiting';

export const REVIEW: Offer = { label: 'Review the game', run: openReview };

/**
 * Starts another game of the same kind and variant. After a daily, shared or numbered deal, it starts a winnable one.
 */
function startNextGame(): void {
  const { entry, game } = getSession();
  const kind = (['Easy', 'Hard', 'Any'] as const).find((each) => each === entry.origin.kind) ?? 'Winnable';
  const { rules, reserveCount } = describeRules(game);
  waitFor('Looking for a deal…', (signal) => startGame(kind, { rules, reserveCount }, '', signal));
}

function offerToResume(entry: Entry | undefined): Offer[] {
  const game = gameOf(entry);
  return entry && game ? [{ label: `Back to ${nameGame(entry, game)}`, run: () => resume(entry) }] : [];
}

/** Buttons that return to the previous game. For a shared game, there is also one for the player's latest try at it. */
export function waysBack({ entry, list: { games } }: Session): Offer[] {
  const earlier = games.find(({ id }) => id === entry.cameFrom);
  const own = isShared(entry) ? games.find(({ firstTry }) => firstTry === entry.id) : undefined;
  return [...new Set([own, earlier])].flatMap(offerToResume);
}

/**
 * The moves that win from here, if the win is certain. It asks the solver only once the stock is empty, so nothing is
 * revealed.
 */
export function useCertainWin(game: GameState): readonly Action[] | null {
  const [found, setFound] = useState<{ game: GameState; actions: Action[] }>();
  useEffect(() => {
    if (game.stock.length > 0 || finishingActions(game)) return;
    runJob('solve', formatShareCode(game)).then(
      (solved) => solved.verdict === 'winnable' && setFound({ game, actions: solved.actions }),
      // If the worker fails, there is no Finish button, and the player finishes by hand.
      () => {},
    );
  }, [game]);
  return found?.game === game ? found.actions : finishingActions(game);
}

function whatNext(game: GameState): string {
  if (game.stock.length === 0)
    return 'The stock is out, and there is no redeal. Play a card with a gold edge.';
  return legalActions(game).length > 1
    ? 'Play a card with a gold edge, or tap the stock to deal.'
    : 'No card can be played yet. Tap the stock to deal.';
}

export function statusMessage(session: Session, certainWin: readonly Action[] | null): Message {
  const { game, entry, remark } = session;
  const status = gameStatus(game);
  const { steps } = progress(game);
  const isVisit = isShared(entry) || entry.firstTry || steps === 0;
  const back = isVisit ? waysBack(session) : [];
  const whose = isShared(entry) ? 'This shared game' : 'This game';

  const onward = [
    { label: 'Next game', run: startNextGame, isPrimary: true },
    { label: 'Same deal again', run: playAgain },
    REVIEW,
  ];
  if (status === 'won') {
    const text = `${isShared(entry) ? `${whose} was won` : 'You won'} in ${steps} moves. The Kings and Queens have met.`;
    return { text, offers: [...onward, ...back] };
  }
  if (status === 'lost') {
    const blame = { label: 'Where was it lost?', run: askSolver };
    return { text: `${whose} is lost: no move is left.`, offers: [...onward, blame, ...back] };
  }

  const last = steps + game.redoList.length;
  const forward = isWorthKeeping(session) ? [{ label: `Return to move ${last}`, run: () => goTo(last) }] : [];
  if (certainWin) {
    const finish = {
      label: 'Finish',
      run: () => play(certainWin[0], ...certainWin.slice(1)),
      isPrimary: true,
    };
    return { text: 'Your win is certain.', offers: [finish, ...forward, ...back] };
  }
  const goneBack = `You have gone back${hasEnding(game) ? ' in a finished game' : ''}. A new move starts another try.`;
  const text = forward.length > 0 ? goneBack : whatNext(game);
  return { text: remark ? '' : text, offers: [...forward, ...back] };
}
