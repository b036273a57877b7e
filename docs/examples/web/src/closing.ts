// Everything that the panel shows can be closed, by its Close button or by Escape. That shows what was there before.
import { storageWarning } from './games/storage';
import { skipTour } from './panel/tour';
import { goTo } from './session/moves';
import { returnToEarlierTopic, type Session, update } from './session/session';
import { cancelChoice } from './table/handling';

/** Returns a function that closes the topmost thing in the panel, or `undefined` if it shows only the game's status. */
export function closerOf(session: Session): (() => void) | undefined {
  const { choice, remark, answer, topic, closedWarning } = session;
  if (choice) return cancelChoice;
  if (remark) return () => update({ remark: null });
  if (answer) return () => update({ answer: null });
  if (topic.on === 'tour') return skipTour;
  if (topic.on === 'rescue') return returnToEarlierTopic;
  if (topic.on === 'review')
    return () => {
      goTo(topic.review.steps.length);
      returnToEarlierTopic();
    };
  const warning = storageWarning();
  return warning === closedWarning ? undefined : () => update({ closedWarning: warning });
}
