// The panel's topic: a mode, such as the tutorial or a review, that lasts for more than one move.
import { type Action, type GameState, gameStatus, playedActions } from 'royal-rendezvous';
import type { Review } from 'royal-rendezvous/bots';
import { startsWith } from '../games/list';

export type Topic =
  /** The default topic, which shows the status of the game. */
  | { readonly on: 'game' }
  | { readonly on: 'tour'; readonly lesson: number }
  | { readonly on: 'review'; readonly review: Review }
  /** The player is following the solver's winning line, which leaves the player's own line after `from` moves. */
  | { readonly on: 'rescue'; readonly line: readonly Action[]; readonly from: number };

export const GAME: Topic = { on: 'game' };
export const LESSON_COUNT = 5;

export const tourAt = (lesson: number): Topic => (lesson < LESSON_COUNT ? { on: 'tour', lesson } : GAME);
export const canTour = (game: GameState): boolean => gameStatus(game) === 'playing' && game.stock.length > 0;

/** The topic to show after the position has changed. A topic ends when the new position no longer fits it. */
export function topicAfter(topic: Topic, before: GameState, game: GameState): Topic {
  const moves = playedActions(game);
  const isPlaying = gameStatus(game) === 'playing';
  if (topic.on === 'tour' && isPlaying)
    return game.log.length > before.log.length ? tourAt(topic.lesson + 1) : topic;
  if (topic.on === 'rescue' && isPlaying && moves.length >= topic.from && startsWith(topic.line, moves))
    return topic;
  const reviewed = topic.on === 'review' && topic.review.steps.map(({ action }) => action);
  return reviewed && startsWith(reviewed, moves) ? topic : GAME;
}
