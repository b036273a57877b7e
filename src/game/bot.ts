import { failWith } from '../base/errors.js';
import type { Random } from '../base/random.js';
import type { Action } from './actions.js';
import { refuseIfOver } from './legality.js';
import type { PlayerView } from './state.js';
import { type Admitted, admitWholeView } from './validity/admission.js';

/**
 * A function that plays the game. It receives only what a player can see, and must return a legal action. It is never
 * called for a finished game.
 */
export type Bot = (view: PlayerView, random: Random) => Action;

/**
 * Validates a view for a bot. Throws if the game is over, or if the view is still waiting for the event that refills a
 * reserve.
 */
export function admitPlayable(view: PlayerView): Admitted<PlayerView> {
  const admitted = admitWholeView(view);
  const over = refuseIfOver(admitted);
  return over ? failWith(over) : admitted;
}
