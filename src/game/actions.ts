import type { FoundationId, Source } from '../base/names.js';

/** What a player can do. */
export type Action = (
  | {
      /** Turns the top stock card onto the waste. */
      readonly type: 'deal';
    }
  | {
      /** Plays a reserve card, or the top of the waste. */
      readonly type: 'moveToFoundation';
      /** Where the card lies. */
      readonly from: Source;
      /** Where it goes. */
      readonly to: FoundationId;
    }
) & {
  /** The action belongs to the turn before it, so `undo` and `redo` take them together. */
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

/** Whether `other`, which may be anything, is this action. */
export function sameAction(action: Action, other: Action | undefined): boolean {
  if (action.type === 'deal') return other?.type === 'deal';
  return other?.type === action.type && other.from === action.from && other.to === action.to;
}

/** An action or its first event, with the mark of an automatic one if `isAutomatic`. */
export function marked<T extends object>(value: T, isAutomatic: boolean | undefined): T {
  return isAutomatic ? { ...value, automatic: true } : value;
}

/** Whether a value can stand in the field `automatic`. Stores and hosts also write `false` or `null` for no mark. */
export function isMark(value: unknown): boolean {
  return typeof (value ?? false) === 'boolean';
}
