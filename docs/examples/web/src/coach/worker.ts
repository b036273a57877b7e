// The web worker. It runs every job that may take longer than one frame. Games are passed to it as share codes.
import { parseShareCode, playerView, type VariantOptions } from 'royal-rendezvous';
import { type Difficulty, hint, nextRatedDeal, rateActions, reviewGame } from 'royal-rendezvous/bots';
import { findLosingAction, nextWinnableDeal, solve } from 'royal-rendezvous/solver';

const LIMITS = { timeLimitMs: 10_000 };

const jobs = {
  hint: (code: string) => hint(playerView(parseShareCode(code))),
  chances: (code: string) => rateActions(playerView(parseShareCode(code))),
  review: (code: string) => reviewGame(parseShareCode(code)),
  solve: (code: string) => solve(parseShareCode(code), LIMITS),
  verdict: (code: string) => findLosingAction(parseShareCode(code), LIMITS),
  deal: (options: VariantOptions & { difficulty?: Difficulty; from?: string }) =>
    options.difficulty
      ? nextRatedDeal({ ...options, difficulty: options.difficulty })
      : nextWinnableDeal(options),
};

export type Jobs = typeof jobs;

addEventListener('message', ({ data: [name, input] }: MessageEvent<[keyof Jobs, never]>) => {
  try {
    postMessage({ value: jobs[name](input) });
  } catch (error) {
    postMessage({ error: (error as Error).message });
  }
});
