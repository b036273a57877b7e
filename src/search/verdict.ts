/** What a search has found out about a position. */
export enum Verdict {
  Unwinnable,
  Winnable,
  /** The budget ran out first. */
  Unknown,
}
