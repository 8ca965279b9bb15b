package launching;

import java.io.IOException;

/** Starts a second JVM, which owns the window, and ends. */
public final class SecondJvm {
  public static void main(String[] args) throws IOException {
    Jvm.start(Plain.class);
  }
}
