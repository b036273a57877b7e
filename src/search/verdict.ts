/** What a search has found out about a position. */
export enum Outcome {
  Lost,
  Won,
  /** The budget ran out first. */
  Undecided,
}
