import { useEffect, useState } from 'react';
import type { Jobs } from './worker';

const LOAD_FAILED =
  'The part of this page that thinks could not be loaded. Check your connection, and try again.';

/** Runs a job on a worker of its own, so that a job which is no longer wanted can be stopped. */
export function runJob<Name extends keyof Jobs>(
  name: Name,
  input: Parameters<Jobs[Name]>[0],
  signal?: AbortSignal,
): Promise<ReturnType<Jobs[Name]>> {
  return new Promise((resolve, reject) => {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = worker.onerror = (event: Event) => {
      worker.terminate();
      const { value, error } =
        event instanceof MessageEvent ? event.data : { value: null, error: LOAD_FAILED };
      if (error) reject(new Error(error));
      else resolve(value);
    };
    signal?.addEventListener('abort', () => worker.terminate());
    worker.postMessage([name, input]);
  });
}

/** A job that is still running has neither. */
export interface Answer<Value> {
  readonly value?: Value;
  readonly error?: string;
}

/** The answer to a question about the game with this share code. With no code, nothing is asked. */
export function useJob<Name extends Exclude<keyof Jobs, 'deal'>>(
  name: Name,
  code: string | null,
): Answer<ReturnType<Jobs[Name]>> | null {
  const [answer, setAnswer] = useState<(Answer<ReturnType<Jobs[Name]>> & { code: string }) | null>(null);
  useEffect(() => {
    if (code === null) return;
    const controller = new AbortController();
    runJob(name, code as Parameters<Jobs[Name]>[0], controller.signal).then(
      (value) => setAnswer({ code, value }),
      (error: Error) => setAnswer({ code, error: error.message }),
    );
    return () => controller.abort();
  }, [name, code]);
  if (code === null) return null;
  return answer?.code === code ? answer : {};
}
