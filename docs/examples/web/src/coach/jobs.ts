import type { Jobs } from './worker';

/** The worker's file is gone after a deploy, or cannot be reached. Either way, a reload is the thing to try. */
export class LoadError extends Error {}

/** A worker that has finished its job. It answers the next one sooner than a new one would. */
let idle: Worker | null = null;

/** Runs a job on a worker of its own. After an abort the worker is ended, and no answer ever comes. */
export function runJob<Name extends keyof Jobs>(
  name: Name,
  input: Parameters<Jobs[Name]>[0],
  signal?: AbortSignal,
): Promise<ReturnType<Jobs[Name]>> {
  return new Promise((resolve, reject) => {
    const worker = idle ?? new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    idle = null;
    const stop = (): void => {
      worker.onmessage = worker.onerror = null;
      worker.terminate();
    };
    worker.onerror = () => {
      stop();
      reject(new LoadError('A part of this page could not be loaded. A reload keeps your game.'));
    };
    worker.onmessage = ({ data: { value, error } }) => {
      signal?.removeEventListener('abort', stop);
      idle?.terminate();
      idle = worker;
      if (error) reject(new Error(error));
      else resolve(value);
    };
    signal?.addEventListener('abort', stop);
    worker.postMessage([name, input]);
  });
}
