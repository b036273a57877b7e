import { stepCount } from '../game/log.js';
import { cardsPlayed, type StateOrView } from '../game/state.js';
import { admit } from '../game/validity/admission.js';
import { CARD_COUNT, SHUFFLED_COUNT } from '../rules/counts.js';

/** The result of {@link progress}. */
export interface Progress {
  /** The number of cards on the foundations: 12 at the start, and 104 when the game is won. */
  readonly onFoundations: number;
  /** The fraction of the 92 shuffled cards that has been played, from 0 to 1. */
  readonly fraction: number;
  /** The number of actions played. */
  readonly steps: number;
}

/** Measures how far a game has progressed, for a progress bar or a move counter. */
export function progress(game: StateOrView): Progress {
  const admitted = admit(game);
  const played = cardsPlayed(admitted);
  return {
    onFoundations: CARD_COUNT - SHUFFLED_COUNT + played,
    fraction: played / SHUFFLED_COUNT,
    steps: stepCount(admitted),
  };
}
