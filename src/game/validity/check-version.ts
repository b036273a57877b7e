import { fail, failIn } from '../../base/errors.js';
import { isCount, quote } from '../../base/input.js';
import type { ErrorCode } from '../../base/reasons.js';

export function checkVersion(version: unknown, latest: number, what: string, code: ErrorCode): void {
  if (isCount(version, 1, latest)) return;
  const input = quote(version);
  if (isCount(version, latest)) {
    fail('newer-version', `This ${what} has version ${input}. Open it with a newer royal-rendezvous.`, {
      input,
    });
  }
  failIn(code, 'bad-version', `There is no version ${input} of a ${what}.`, { input });
}
