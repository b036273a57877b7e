import { failType } from './input.js';

// The few globals that the library needs from its host (the browser or Node), beyond ES2022. They are declared by hand,
// because the library is type-checked without the DOM's or Node's types. Using any other host global is then a type
// error.

declare const crypto: { getRandomValues?(words: Uint32Array): Uint32Array } | undefined;
declare function setTimeout(callback: () => void, ms: number): unknown;
declare function clearTimeout(timer: unknown): void;
declare const AbortController: new () => { readonly signal: Signal; abort(reason: unknown): void };

/** The host's `AbortSignal` type. If your TypeScript setup does not declare one, this is the part of it that we use. */
export type Signal = typeof globalThis extends { AbortSignal: { prototype: infer HostSignal } }
  ? HostSignal
  : {
      /** Whether the work should stop. */
      readonly aborted: boolean;
      /** Why the work was stopped. The promise for the work rejects with this value. */
      readonly reason?: unknown;
    };

export function checkSignal(field: string, signal: Signal | undefined): void {
  if (signal === undefined || signal === null || typeof signal.aborted === 'boolean') return;
  failType(field, 'an AbortSignal', signal);
}

export function throwIfAborted(signal: Signal | undefined): void {
  // In older hosts, an aborted signal has no `reason`.
  if (signal?.aborted)
    throw signal.reason ?? Object.assign(new Error('The work was aborted.'), { name: 'AbortError' });
}

/** Waits for `work`, but rejects as soon as the signal aborts. */
export async function unlessAborted(work: Promise<unknown>, signal: Signal | undefined): Promise<void> {
  const target = signal as Partial<
    Record<`${'add' | 'remove'}EventListener`, (type: 'abort', listener: unknown) => void>
  >;
  await new Promise((resolve, reject) => {
    target?.addEventListener?.('abort', resolve);
    work.then(resolve, reject).finally(() => target?.removeEventListener?.('abort', resolve));
  });
  throwIfAborted(signal);
}

export function newAborter(): { readonly signal: Signal; abort(reason: unknown): void } {
  return new AbortController();
}

/** The longest delay that `setTimeout` accepts, in milliseconds. */
export const MAX_TIMER_MS = 2 ** 31 - 1;

/** Calls `callback` after `ms` milliseconds. Returns a function that cancels the timer. */
export function startTimer(ms: number, callback: () => void): () => void {
  const timer = setTimeout(callback, ms);
  return () => clearTimeout(timer);
}

/**
 * Returns `count` random 32-bit integers from Web Crypto. Without Web Crypto it uses `Math.random`, which is
 * predictable.
 */
export function randomWords(count: number): Uint32Array {
  const words = new Uint32Array(count);
  if (typeof crypto === 'undefined' || !crypto?.getRandomValues)
    return words.map(() => Math.random() * 2 ** 32);
  crypto.getRandomValues(words);
  return words;
}
