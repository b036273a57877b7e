import { type Action, destinations, progress } from 'royal-rendezvous';
import { type Message, mark, pilesOf } from '../session/message';
import { play } from '../session/moves';
import type { Session } from '../session/session';
import { actionLabel } from '../words';
import { reviewMessage } from './review';
import { statusMessage } from './status';
import { tourMessage } from './tour';

function topicMessage(session: Session, certainWin: readonly Action[] | null): Message {
  const { topic, game } = session;
  switch (topic.on) {
    case 'game':
      return statusMessage(session, certainWin);
    case 'tour':
      return tourMessage(topic.lesson, game);
    case 'review':
      return reviewMessage(topic.review, game);
    case 'rescue': {
      const winning = topic.line[progress(game).steps];
      return {
        text: 'The solver sees the stock, and wins from here.',
        offers: [{ label: `Play the winning move: ${actionLabel(game, winning)}`, run: () => play(winning) }],
        marks: mark(pilesOf(winning)),
      };
    }
  }
}

/**
 * Computes the panel's text and buttons and the table's highlights from the session, in one place so that they always
 * agree.
 */
export function messageOf(session: Session, certainWin: readonly Action[] | null): Message {
  const { topic, answer, choice, game } = session;
  if (choice) {
    const text = 'That card fits two piles. Choose one of the glowing ones.';
    const marks = { ...mark(destinations(game, choice)), ...mark([choice], 'chosen') };
    // If the current hint is about this card, keep showing it, because it says which foundation to choose.
    return { text, aside: answer?.marks?.[choice] && answer.text, marks };
  }
  const standing = topicMessage(session, certainWin);
  return answer ? { offers: topic.on === 'tour' ? standing.offers : [], ...answer } : standing;
}
