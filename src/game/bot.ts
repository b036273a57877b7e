import { raise } from '../base/errors.js';
import type { Random } from '../base/random.js';
import type { Action } from './actions.js';
import { gameOver } from './legality.js';
import type { PlayerView } from './state.js';
import { type Admitted, admitWholeView } from './validity/admission.js';

/** A player. It gets only what a player can see, is called only while the game goes on, and returns a legal action. */
export type Bot = (view: PlayerView, random: Random) => Action;

/** Admits the view of a player who has a move to make. */
export function admitPlayable(view: PlayerView): Admitted<PlayerView> {
  const admitted = admitWholeView(view);
  const over = gameOver(admitted);
  return over ? raise(over) : admitted;
}
