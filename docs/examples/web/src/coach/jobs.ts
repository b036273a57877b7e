import type { Jobs } from './worker';

/**
 * The worker's script could not be loaded, as happens offline or after a new deployment. The page then offers a reload.
 */
export class LoadError extends Error {}

/** An idle worker, kept because reusing it is faster than starting a new one. */
let idle: Worker | null = null;

/** Runs a job in a web worker. If the signal aborts, the worker is terminated and the promise never settles. */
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
