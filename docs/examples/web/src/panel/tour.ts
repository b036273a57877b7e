// A newcomer's first steps, shown on the table itself.
import { describeRules, type GameState, legalActions, tablePiles } from 'royal-rendezvous';
import { update } from '../games/session';
import { changeList } from '../games/storage';
import { rankText } from '../table/CardFace';
import { type Message, mark } from './message';

interface Step {
  readonly say: (game: GameState) => Message;
  /** The event that shows that the player has done it. */
  readonly doneBy?: 'cardDealt' | 'cardPlayed';
}

const playable = (game: GameState) =>
  legalActions(game).flatMap((action) => (action.type === 'deal' ? [] : action.from));

const STEPS: readonly Step[] = [
  {
    say: () => ({
      text: 'Welcome! Tap the face-down stock to deal a card onto the waste.',
      marks: mark(['stock']),
    }),
    doneBy: 'cardDealt',
  },
  {
    say: (game) =>
      playable(game).length > 0
        ? {
            text: 'Tap a glowing card. It goes to a foundation in the top two rows. Get every card there to win.',
            marks: mark(playable(game)),
          }
        : {
            text: 'Deal until a card can go to a foundation in the top two rows. It will glow.',
            marks: mark(['stock']),
          },
    doneBy: 'cardPlayed',
  },
  {
    say(game) {
      const { straight, odd, even } = describeRules(game).sequences;
      const [ones, odds, evens] = [straight, odd, even].map(
        (ranks) => `${ranks.slice(0, 3).map(rankText).join(' ')}…`,
      );
      return {
        text: `Each suit is built three ways: straight (${ones}), odd (${odds}) and even (${evens}). Under each pile is the card that it needs.`,
        marks: mark(['straight-clubs', 'odd-clubs', 'even-clubs']),
      };
    },
  },
  {
    say: (game) => ({
      text: 'The middle rows are the reserves. Play from one, and the top of the waste fills the gap. So save those plays to rescue low cards.',
      marks: mark(
        tablePiles(game).flatMap(({ id, kind }) => (kind === 'reserve' || kind === 'waste' ? id : [])),
      ),
    }),
  },
  {
    say: () => ({
      text: 'There is no redeal: you go through the stock once. Good luck!',
      marks: mark(['stock']),
    }),
  },
];

function endTour(): void {
  update({ tourStep: null, list: changeList((list) => ({ ...list, hasSeenTour: true })) });
}

export const startTour = (): void => update({ tourStep: 0, attention: null, isReviewing: false });

/** Moves the tour on if the player has just done what it asked. */
export function followPlayer(step: number, before: GameState, game: GameState): void {
  if (game.log.slice(before.log.length).some(({ type }) => type === STEPS[step].doneBy))
    update({ tourStep: step + 1 });
}

export function tourMessage(step: number, game: GameState): Message {
  const onward = [
    { label: 'Next', run: () => update({ tourStep: step + 1 }) },
    { label: 'Skip the tour', run: endTour },
  ];
  return {
    ...STEPS[step].say(game),
    offers: step === STEPS.length - 1 ? [{ label: 'Play', run: endTour }] : onward,
  };
}
