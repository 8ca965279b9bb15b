package launching;

/** Throws from {@code main}, before any window. */
public final class FailsToStart {
  public static void main(String[] args) {
    throw new IllegalStateException("the licence file is missing");
  }
}
