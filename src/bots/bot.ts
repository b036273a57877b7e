import { fail } from '../errors.js';
import type { Action } from '../game/actions.js';
import { gameStatus } from '../game/legality.js';
import { checkView, type PlayerView } from '../game/state.js';
import type { Random } from '../random.js';

/** A player. It gets only what a player can see, is called only while the game goes on, and returns a legal action. */
export type Bot = (view: PlayerView, random: Random) => Action;

export function checkTurn(view: PlayerView): void {
  checkView(view);
  const status = gameStatus(view);
  if (status !== 'playing') fail('game-over', `The game is already ${status}.`);
}
