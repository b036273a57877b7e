/** A variable or its negation: twice the variable's number, and one more for the negation. */
export type Literal = number;

/** Variable 0 is always true, so that a constant can stand wherever a literal can. */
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
