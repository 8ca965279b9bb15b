package luthier.agent.platform;

import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import luthier.agent.jvm.JdkAccess;
import luthier.agent.jvm.Threads;

/** Finds this JVM's children through {@code ProcessHandle}. Java 8 has none, and sees no child. */
final class PortableProcesses {
  private static final String HANDLE = "java.lang.ProcessHandle";
  private static final String INFO = HANDLE + "$Info";

  /** Systems count CPU time in ticks of up to 16 ms, and a process has to get a core first. */
  private static final long QUIET_MILLIS = 100;

  private static List<Child> children = new ArrayList<>();
  private static int started;

  private PortableProcesses() {}

  /** Listing the system's processes is slow, so that is done only when one has been started. */
  static synchronized List<ChildProcess> children() {
    if (started != WakeUps.processesStarted() && hasHandles()) {
      started = WakeUps.processesStarted();
      children =
          handlesOf(call(null, HANDLE, "current"), "children")
              .map(Child::new)
              .collect(Collectors.toList());
    }
    children.removeIf(child -> !(Boolean) call(child.handle, HANDLE, "isAlive"));
    return children.stream().map(Child::look).collect(Collectors.toList());
  }

  /** An input may give work to a child that was idle until a moment ago. */
  static synchronized void watchAnew() {
    children.forEach(child -> child.isWatched = false);
  }

  private static final class Child {
    final Object handle;
    boolean isWatched;
    private long cpuNanos;
    private long lastLook;
    private long quietSince;

    Child(Object handle) {
      this.handle = handle;
    }

    /** It counts as busy until it has been watched for a while, and used no core in that time. */
    ChildProcess look() {
      long now = Threads.nowMillis();
      long used =
          Stream.concat(Stream.of(handle), handlesOf(handle, "descendants"))
              .mapToLong(
                  process ->
                      ((Duration) detail(process, "totalCpuDuration", Duration.ZERO)).toNanos())
              .sum();
      if (!isWatched || used != cpuNanos || now - lastLook > QUIET_MILLIS) {
        quietSince = now;
      }
      isWatched = true;
      cpuNanos = used;
      lastLook = now;
      String program = ((String) detail(handle, "command", "")).replaceAll(".*[/\\\\]", "");
      String arguments = Arrays.toString((String[]) detail(handle, "arguments", new String[0]));
      return new ChildProcess(program, arguments, now - quietSince < QUIET_MILLIS);
    }
  }

  static long ownId() {
    return hasHandles()
        ? (Long) call(call(null, HANDLE, "current"), HANDLE, "pid")
        : Long.parseLong(ManagementFactory.getRuntimeMXBean().getName().split("@")[0]);
  }

  private static boolean hasHandles() {
    return !System.getProperty("java.specification.version").equals("1.8");
  }

  private static Stream<Object> handlesOf(Object handle, String relatives) {
    return Arrays.stream(((Stream<?>) call(handle, HANDLE, relatives)).toArray());
  }

  private static Object detail(Object handle, String name, Object otherwise) {
    Optional<?> known = (Optional<?>) call(call(handle, HANDLE, "info"), INFO, name);
    return known.isPresent() ? known.get() : otherwise;
  }

  /** By reflection, because this is Java 8 bytecode. */
  private static Object call(Object target, String type, String method) {
    try {
      return Class.forName(type).getMethod(method).invoke(target);
    } catch (ReflectiveOperationException e) {
      throw JdkAccess.unsupported(e);
    }
  }
}
