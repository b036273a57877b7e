import type { Message } from '../session/message';
import { getSession, subscribe, turnTo } from '../session/session';

export const answer = (message: Message): void => turnTo({ on: 'answer', message });

/** Says `text` while the work runs. Any other topic aborts the work, so a late answer never covers a newer one. */
export function waitFor(text: string, work: (signal: AbortSignal) => Promise<void>): void {
  answer({ text });
  const { topic } = getSession();
  const controller = new AbortController();
  const unsubscribe = subscribe(() => {
    if (getSession().topic === topic) return;
    unsubscribe();
    controller.abort();
  });
  work(controller.signal).catch((error: Error) => answer({ text: error.message }));
}
