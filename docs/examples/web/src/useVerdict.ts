import { useEffect } from 'react';
import type { GameState } from 'royal-rendezvous';
import type { LosingAction } from 'royal-rendezvous/solver';
import { useForPosition } from './useForPosition';

export type Verdict = LosingAction | { readonly verdict: 'thinking' };

/** Asks the solver about the game, in a Web Worker. A change to the game drops the question. */
export function useVerdict(game: GameState): [Verdict | null, () => void] {
  const [answer, setAnswer] = useForPosition<Verdict>(game);
  const isThinking = answer?.verdict === 'thinking';

  useEffect(() => {
    if (!isThinking) return;
    const worker = new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }) => setAnswer(data);
    worker.onerror = () => setAnswer({ verdict: 'unknown' });
    worker.postMessage(game);
    return () => worker.terminate();
  }, [game, isThinking, setAnswer]);

  return [answer, () => setAnswer({ verdict: 'thinking' })];
}
