/**
 * A variable or its negation, as an integer: `2 * variable` for the variable, and `2 * variable + 1` for its negation.
 */
export type Literal = number;

/** Variable 0 is fixed to true, so the constants `TRUE` and `FALSE` can be used like any other literal. */
export const TRUE = 0;
export const FALSE = 1;

export function literalOf(variable: number): Literal {
  return variable << 1;
}

export function variableOf(literal: Literal): number {
  return literal >> 1;
}

export function not(literal: Literal): Literal {
  return literal ^ 1;
}
