import { LoadError } from '../coach/jobs';
import { getSession, say, subscribe } from '../session/session';

export const RELOAD = { label: 'Reload', run: () => location.reload() };

/** Says `text` while the work runs. Any move or question aborts the work, so a late answer never covers a newer one. */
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
