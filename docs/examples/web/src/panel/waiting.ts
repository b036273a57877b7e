import { LoadError } from '../coach/jobs';
import { getSession, say, subscribe } from '../session/session';

export const RELOAD = { label: 'Reload', run: () => location.reload() };

/**
 * Shows `text` while `work` runs. A move or another question aborts the work, so that an outdated answer is never
 * shown.
 */
export function waitFor(text: string, work: (signal: AbortSignal) => Promise<void>): void {
  const waiting = { text };
  say(waiting);
  const controller = new AbortController();
  const unsubscribe = subscribe(() => {
    if (getSession().answer === waiting) return;
    unsubscribe();
    controller.abort();
  });
  work(controller.signal).catch((error: Error) =>
    say({ text: error.message, offers: error instanceof LoadError ? [RELOAD] : [] }),
  );
}
