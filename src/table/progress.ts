import { stepCount } from '../game/log.js';
import { cardsPlayed, type StateOrView } from '../game/state.js';
import { admit } from '../game/validity/admission.js';
import { CARD_COUNT, SHUFFLED_COUNT } from '../rules/counts.js';

/** How far a game has come. */
export interface Progress {
  /** The cards on the foundations: 12 at the start, 104 when won. */
  readonly onFoundations: number;
  /** The share of the other 92 cards that has been played, from 0 to 1. */
  readonly fraction: number;
  /** The number of actions played. */
  readonly steps: number;
}

/** How far a game has come. */
export function progress(game: StateOrView): Progress {
  const admitted = admit(game);
  const played = cardsPlayed(admitted);
  return {
    onFoundations: CARD_COUNT - SHUFFLED_COUNT + played,
    fraction: played / SHUFFLED_COUNT,
    steps: stepCount(admitted),
  };
}
