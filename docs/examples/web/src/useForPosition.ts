import { useCallback, useState } from 'react';
import type { GameState } from 'royal-rendezvous';

/** State that belongs to one position, and is gone when the game moves on. */
export function useForPosition<T>(game: GameState): [T | null, (value: T | null) => void] {
  const [held, hold] = useState<{ game: GameState; value: T | null } | null>(null);
  const set = useCallback((value: T | null) => hold({ game, value }), [game]);
  return [held?.game === game ? held.value : null, set];
}
