import type { FoundationId, Source } from '../base/names.js';

/** One move by the player: a deal, or a play to a foundation. */
export type Action = (
  | {
      /** Turns the top stock card onto the waste. */
      readonly type: 'deal';
    }
  | {
      /** Plays a reserve card, or the top of the waste. */
      readonly type: 'moveToFoundation';
      /** The pile that the card is on. */
      readonly from: Source;
      /** The foundation that the card goes to. */
      readonly to: FoundationId;
    }
) & {
  /**
   * Marks an action that followed automatically from the player's last move. `undo` and `redo` treat that move and its
   * automatic actions as one turn.
   */
  readonly automatic?: true;
};

/** The action that turns the top stock card onto the waste. */
export function deal(): Action {
  return { type: 'deal' };
}

/** The action that plays a reserve card, or the top of the waste, to a foundation. */
export function moveToFoundation(from: Source, to: FoundationId): Action {
  return { type: 'moveToFoundation', from, to };
}

/** Whether two actions are the same move. `other` may be unvalidated, and the `automatic` flag is ignored. */
export function sameAction(action: Action, other: Action | undefined): boolean {
  if (action.type === 'deal') return other?.type === 'deal';
  return other?.type === action.type && other.from === action.from && other.to === action.to;
}

/**
 * Returns a copy of an action or an event with `automatic: true` if `isAutomatic` is set, and otherwise the value
 * itself.
 */
export function markAutomatic<T extends object>(value: T, isAutomatic: boolean | undefined): T {
  return isAutomatic ? { ...value, automatic: true } : value;
}

/**
 * Whether a value is valid for the `automatic` field of an action or an event. Besides `true` and `undefined`, it
 * accepts `false` and `null`, because some databases store one of those for a missing field.
 */
export function isAutomaticFlag(value: unknown): boolean {
  return typeof (value ?? false) === 'boolean';
}
