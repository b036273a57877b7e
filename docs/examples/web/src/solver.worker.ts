import type { GameState } from 'royal-rendezvous';
import { findLosingAction } from 'royal-rendezvous/solver';

addEventListener('message', ({ data }: MessageEvent<GameState>) => {
  postMessage(findLosingAction(data, { timeLimitMs: 3000 }));
});
