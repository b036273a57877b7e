import { destinations, progress } from 'royal-rendezvous';
import { type Message, mark, pilesOf } from '../session/message';
import { play } from '../session/moves';
import type { Session } from '../session/session';
import { inBrief } from '../words';
import { reviewMessage } from './review';
import { standingMessage } from './standing';
import { tourMessage } from './tour';

/** The words, the buttons and the glow all come from the one topic, so they cannot disagree. */
export function messageOf(session: Session): Message {
  const { topic, game } = session;
  switch (topic.on) {
    case 'game':
      return standingMessage(session);
    case 'answer':
      return topic.message;
    case 'choice':
      return {
        text: 'That card fits two piles. Choose one of the glowing ones.',
        marks: { ...mark(destinations(game, topic.from)), ...mark([topic.from], 'chosen') },
      };
    case 'tour':
      return tourMessage(topic.lessonsLeft, game);
    case 'review':
      return reviewMessage(topic.review, game);
    case 'rescue': {
      const winning = topic.line[progress(game).steps];
      // The text never changes, so the button stays under the pointer from move to move.
      return {
        text: 'The solver sees the stock, and wins from here.',
        offers: [{ label: `Play the winning move: ${inBrief(game, winning)}`, run: () => play(winning) }],
        marks: mark(pilesOf(winning)),
      };
    }
  }
}
