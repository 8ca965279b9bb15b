package luthier.agent.protocol;

/** How much of the widgets' contents a snapshot has. */
public enum Contents {
  NONE,
  /** Each whole text, the number of rows, and the first of them. */
  FIRST_ROWS,
  /** Every row too, which takes as long as rendering them. */
  ALL_ROWS
}
