import { useEffect, useMemo } from 'react';
import { destinations, formatShareCode, gameStatus } from 'royal-rendezvous';
import type { Review } from 'royal-rendezvous/bots';
import { getSession, type Session } from '../games/session';
import { type Message, mark } from './message';
import { followPlayer, tourMessage } from './tour';
import { useAdvice } from './useAdvice';
import { useReview } from './useReview';
import { useStanding } from './useStanding';

/** Picks the one message for the page: what the player has just done or asked comes first. */
export function useMessage(session: Session): { message: Message; review?: Review | undefined } {
  const { game, previous, attention, tourStep } = session;
  const code = useMemo(() => formatShareCode(game), [game]);
  const advice = useAdvice(session, code);
  const reviewing = useReview(session);
  const standing = useStanding(session, code);
  useEffect(() => {
    const step = getSession().tourStep;
    if (step !== null) followPlayer(step, previous, game);
  }, [previous, game]);

  const tour = tourStep !== null && gameStatus(game) === 'playing' ? tourMessage(tourStep, game) : null;
  const background = reviewing?.message ?? tour ?? standing;
  const review = reviewing?.review;
  if (attention?.on === 'note')
    return { message: { text: attention.text, link: attention.link, offers: background.offers }, review };
  if (attention?.on === 'choice') {
    const marks = { ...mark(destinations(game, attention.from)), ...mark([attention.from], 'chosen') };
    return { message: { text: 'That card fits two piles. Choose one of the glowing ones.', marks }, review };
  }
  return { message: (attention || !reviewing ? advice : null) ?? background, review };
}
