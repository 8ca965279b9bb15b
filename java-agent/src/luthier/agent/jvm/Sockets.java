package luthier.agent.jvm;

import java.util.Arrays;
import java.util.List;

/** Tells by the JDK's classes whether this JVM has opened a socket. */
public final class Sockets {
  /** The JDK loads these only to use them. It may load those of the channels to copy a file. */
  private static final List<String> CLASSES =
      Arrays.asList(
          "java.net.SocketImpl",
          "java.net.DatagramSocket",
          "sun.nio.ch.Net",
          "sun.nio.ch.UnixDomainSockets");

  private Sockets() {}

  public static boolean wereUsed() {
    for (Class<?> type : JdkAccess.loadedClasses()) {
      if (type.getClassLoader() == null && CLASSES.contains(type.getName())) {
        return true;
      }
    }
    return false;
  }
}
