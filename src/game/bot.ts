import { fail } from '../base/errors.js';
import type { Random } from '../base/random.js';
import type { Action } from './actions.js';
import { checkView } from './check.js';
import { checkActionIsWhole } from './invariants.js';
import { gameOver } from './legality.js';
import type { PlayerView } from './state.js';

/** A player. It gets only what a player can see, is called only while the game goes on, and returns a legal action. */
export type Bot = (view: PlayerView, random: Random) => Action;

export function checkTurn(view: PlayerView): void {
  checkView(view);
  checkActionIsWhole(view);
  const over = gameOver(view);
  if (over) fail(over.code, over.message, over.details);
}
