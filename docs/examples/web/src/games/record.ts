import { type GameState, parseShareCode } from 'royal-rendezvous';
import type { Entry } from './list';

/** The cards that a deal shares out between the reserves and the stock. */
const DEALT_CARDS = 92;

export interface PlayerRecord {
  readonly games: number;
  readonly wins: number;
  readonly streak: number;
  readonly bestStreak: number;
}

export const isAtDeal = ({ stock, reserves }: GameState): boolean =>
  stock.length + reserves.length === DEALT_CARDS;

/** Whether the player has played the game from its start. Where an entry does not say, its link does. */
export function isOwn({ origin, isOwn }: Entry): boolean {
  if (origin.kind !== 'Link') return true;
  try {
    return isOwn ?? isAtDeal(parseShareCode(origin.code));
  } catch {
    return false;
  }
}

/** It is worked out from the list, so nothing can be counted twice. A game is won if any try at it was. */
export function recordOf(entries: readonly Entry[]): PlayerRecord {
  const endings = entries
    .filter(isOwn)
    .flatMap(({ id, firstTry = id, ending }) => (ending ? { firstTry, ...ending } : []));
  const isWon = new Map<string, boolean>();
  for (const { firstTry, isWin } of endings.sort((a, b) => a.time - b.time))
    isWon.set(firstTry, isWin || Boolean(isWon.get(firstTry)));

  let [wins, streak, bestStreak] = [0, 0, 0];
  for (const isWin of isWon.values()) {
    wins += Number(isWin);
    streak = isWin ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  return { games: isWon.size, wins, streak, bestStreak };
}
