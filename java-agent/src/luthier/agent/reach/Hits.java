package luthier.agent.reach;

/** What the probes in the app's code write to. */
public final class Hits {
  /** An element for each probe, which is 1 once that has run. */
  public static final byte[] ALL = new byte[1 << 22];

  private Hits() {}
}
