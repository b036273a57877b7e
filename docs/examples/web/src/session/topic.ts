// What the panel is about. There is one topic at a time, and whatever the player asks for replaces it.
import { type Action, type GameState, gameStatus, playedActions, type Source } from 'royal-rendezvous';
import type { Review } from 'royal-rendezvous/bots';
import { startsWith } from '../games/list';
import type { Message } from './message';

export type Topic =
  /** How the game stands. The panel comes back to this when another topic ends. */
  | { readonly on: 'game' }
  /** A hint, the chances or the solver's verdict, or the wait for one. */
  | { readonly on: 'answer'; readonly message: Message }
  /** A card fits two piles. The topic that was `under` it goes on afterwards. */
  | { readonly on: 'choice'; readonly from: Source; readonly under: Topic }
  | { readonly on: 'tour'; readonly lessonsLeft: number }
  | { readonly on: 'review'; readonly review: Review }
  /** The solver's winning line, which parts from the player's after `from` moves. */
  | { readonly on: 'rescue'; readonly line: readonly Action[]; readonly from: number };

export const GAME: Topic = { on: 'game' };

export const nextLesson = (lessonsLeft: number): Topic =>
  lessonsLeft > 0 ? { on: 'tour', lessonsLeft: lessonsLeft - 1 } : GAME;

/** What becomes of a topic when the position changes. */
export function topicAfter(topic: Topic, before: GameState, game: GameState): Topic {
  const moves = playedActions(game);
  const isPlaying = gameStatus(game) === 'playing';
  switch (topic.on) {
    case 'game':
    case 'answer':
      return GAME;
    case 'choice':
      return topicAfter(topic.under, before, game);
    case 'tour':
      if (!isPlaying) return GAME;
      return game.log.length > before.log.length ? nextLesson(topic.lessonsLeft) : topic;
    case 'review':
      return startsWith(
        topic.review.steps.map(({ action }) => action),
        moves,
      )
        ? topic
        : GAME;
    case 'rescue':
      return isPlaying && moves.length >= topic.from && startsWith(topic.line, moves) ? topic : GAME;
  }
}
