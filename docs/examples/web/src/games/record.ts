import type { Entry } from './list';

export interface PlayerRecord {
  readonly games: number;
  readonly wins: number;
  readonly streak: number;
  readonly bestStreak: number;
}

/** It is worked out from the list, so nothing can be counted twice. A game is won if any try at it was. */
export function recordOf(entries: readonly Entry[]): PlayerRecord {
  const endings = entries.flatMap(({ id, firstTry = id, ending }) => (ending ? { firstTry, ...ending } : []));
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
