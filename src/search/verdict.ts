/** What a search has found out about a position. */
export enum Verdict {
  Unwinnable,
  Winnable,
  /** The search ran out of budget before it found an answer. */
  Unknown,
}
