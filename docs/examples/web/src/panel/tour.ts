// The tutorial for new players, which highlights piles on the table. The Next button or any move advances it.
import { describeRules, type GameState, legalActions, type Rank, tablePiles } from 'royal-rendezvous';
import { changeList } from '../games/storage';
import { type Message, mark } from '../session/message';
import { returnToEarlierTopic, turnTo } from '../session/session';
import { LESSON_COUNT, tourAt } from '../session/topic';
import { rankText } from '../words';

const LESSONS: readonly ((game: GameState) => Message)[] = [
  () => ({ text: 'Welcome! Tap the face-down stock to deal a card onto the waste.', marks: mark(['stock']) }),
  (game) => {
    const playable = legalActions(game).flatMap((action) => (action.type === 'deal' ? [] : action.from));
    const how =
      playable.length > 0
        ? 'Tap a glowing card to send it there.'
        : 'A card that can go there gets a gold edge.';
    return {
      text: `To win, get every card to the foundations in the top two rows. ${how}`,
      marks: mark(playable),
    };
  },
  (game) => {
    const { straight, odd, even } = describeRules(game).sequences;
    const firstThree = (ranks: readonly Rank[]): string => ranks.slice(0, 3).map(rankText).join(' ');
    return {
      text: `Each suit is built three ways: straight (${firstThree(straight)}), odd (${firstThree(odd)}) and even (${firstThree(even)}). A pile's chip shows what it needs.`,
      marks: mark(['straight-clubs', 'odd-clubs', 'even-clubs']),
    };
  },
  (game) => ({
    text: "Play from a numbered reserve, and the waste's top card fills the gap. So save those plays to rescue low cards.",
    marks: mark(
      tablePiles(game).flatMap(({ id, kind }) => (kind === 'reserve' || kind === 'waste' ? id : [])),
    ),
  }),
  () => ({
    text: 'There is no redeal: you go through the stock once. A card that is safe to play can go up by itself. Good luck!',
    marks: mark(['stock']),
  }),
];

/** Goes to a lesson, or leaves the tour if `lesson` is `LESSON_COUNT`. Either way, the tour is not offered again. */
function goToLesson(lesson: number): void {
  changeList((list) => ({ ...list, hasSeenTour: true }));
  if (lesson < LESSON_COUNT) turnTo(tourAt(lesson));
  else returnToEarlierTopic();
}

export const skipTour = (): void => goToLesson(LESSON_COUNT);

export function tourMessage(lesson: number, game: GameState): Message {
  const isLast = lesson === LESSON_COUNT - 1;
  const next = { label: isLast ? 'Play' : 'Next', run: () => goToLesson(lesson + 1) };
  return {
    ...LESSONS[lesson](game),
    offers: isLast ? [next] : [next, { label: 'Skip the tour', run: skipTour }],
  };
}
