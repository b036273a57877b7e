import { fail, failIn } from '../../base/errors.js';
import { isCount, quote } from '../../base/input.js';
import type { ErrorCode } from '../../base/reasons.js';

/** Throws if stored data has a later version than `latest`. `what` names the kind of data, such as "save". */
export function checkNotNewer(version: unknown, latest: number, what: string): void {
  if (!isCount(version, latest + 1)) return;
  const input = quote(version);
  const message = `This ${what} has version ${input}. Open it with a newer royal-rendezvous.`;
  fail('newer-version', message, { input });
}

/** Throws unless the version is a whole number from 1 to `latest`. */
export function checkVersion(version: unknown, latest: number, what: string, code: ErrorCode): void {
  checkNotNewer(version, latest, what);
  if (isCount(version, 1)) return;
  const input = quote(version);
  const message = `Expected a version number in the ${what}, but got ${input}.`;
  failIn(code, 'bad-version', message, { input });
}
