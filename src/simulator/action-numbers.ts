// The numbering of actions. Action 0 is the deal, and a play is `1 + kind * 17 + source`.
//
// - `kind` is the kind of foundation that the card goes to: 0 for straight, 1 for odd, 2 for even and 3 for king.
// - `source` is the pile that the card comes from: 0 for the waste, and 1 to 16 for the reserves.
//
// A game with fewer than 16 reserves uses the same numbering.

export const DEAL_NUMBER = 0;
/** The number of piles that a card can be played from: the waste and 16 reserves. */
export const SOURCE_COUNT = 17;
export const ACTION_COUNT = 69;

export function playNumber(kind: number, source: number): number {
  return 1 + kind * SOURCE_COUNT + source;
}

export function isPlayNumber(action: number): boolean {
  return (
    typeof action === 'number' && (action | 0) === action && action > DEAL_NUMBER && action < ACTION_COUNT
  );
}

export function kindOfPlay(action: number): number {
  return ((action - 1) / SOURCE_COUNT) | 0;
}

export function sourceOfPlay(action: number): number {
  return (action - 1) % SOURCE_COUNT;
}
