import type { Details } from './details.js';
import type { ExactDetails } from './exact-details.js';
import { refuseType } from './input.js';

/**
 * The `details` of a refusal, an error or a hint from this package, with their exact type.
 *
 * @throws `invalid-argument` for anything that has no details.
 *
 * @example
 * ```ts
 * import { checkAction, createGame, detailsOf, moveToFoundation } from 'royal-rendezvous';
 *
 * const check = checkAction(createGame({ seed: 1 }), moveToFoundation('reserve-1', 'odd-hearts'));
 * const details = check.ok ? null : detailsOf(check);
 * if (details?.reason === 'wrong-rank') console.log(details.needed.rank); // 3
 * ```
 */
export function detailsOf(result: { readonly message: string; readonly details?: Details }): ExactDetails {
  if (typeof result?.details?.reason === 'string') return result.details as ExactDetails;
  return refuseType('invalid-argument', 'result', 'a refusal, an error or a hint from this package', result);
}
