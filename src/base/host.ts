import { refuseType } from './input.js';

// What the library takes from its host beyond ES2022. It is declared here, so that the type checker needs neither
// the DOM's types nor Node's, and refuses anything else.

declare const crypto: { getRandomValues?(words: Uint32Array): Uint32Array } | undefined;
declare function setTimeout(callback: () => void, ms: number): unknown;
declare function clearTimeout(timer: unknown): void;
declare const AbortController: new () => { readonly signal: Signal; abort(reason: unknown): void };

/** The host's `AbortSignal`. Where its types have none, the parts of one that are used. */
export type Signal = typeof globalThis extends { AbortSignal: { prototype: infer HostSignal } }
  ? HostSignal
  : {
      /** Whether the work should stop. */
      readonly aborted: boolean;
      /** What the promise is rejected with. */
      readonly reason?: unknown;
    };

export function checkSignal(field: string, signal: Signal | undefined): void {
  if (signal === undefined || signal === null || typeof signal.aborted === 'boolean') return;
  refuseType(field, 'an AbortSignal', signal);
}

export function throwIfAborted(signal: Signal | undefined): void {
  // Older signals have no reason.
  if (signal?.aborted)
    throw signal.reason ?? Object.assign(new Error('The work was aborted.'), { name: 'AbortError' });
}

/** Waits for work, but rejects as soon as the signal aborts. */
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

/** The longest delay of a timer. Hosts store it in 31 bits. */
export const MAX_TIMER_MS = 2 ** 31 - 1;

/** Calls back after `ms`, unless the function that it returns is called first. */
export function startTimer(ms: number, callback: () => void): () => void {
  const timer = setTimeout(callback, ms);
  return () => clearTimeout(timer);
}

/** Words of 32 random bits: from Web Crypto, or else from `Math.random`, which a player could predict. */
export function randomWords(count: number): Uint32Array {
  const words = new Uint32Array(count);
  if (typeof crypto === 'undefined' || !crypto?.getRandomValues)
    return words.map(() => Math.random() * 2 ** 32);
  crypto.getRandomValues(words);
  return words;
}
