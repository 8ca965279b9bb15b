package luthier.agent.warm;

import java.io.IOException;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.UnmodifiableClassException;
import java.security.ProtectionDomain;
import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;
import luthier.agent.bytecode.EntryHook;
import luthier.agent.jvm.JdkAccess;

/**
 * Ends threads that sleep in a loop and take no notice of an interrupt, as the clocks of many apps
 * do. A thread that is asleep is in the middle of nothing that the JDK shares.
 */
public final class Sleepers implements ClassFileTransformer {
  private static final EntryHook HOOK =
      new EntryHook("java/lang/Thread", "sleep", "warm/Sleepers.beforeSleeping");

  private static final Set<Thread> DOOMED =
      Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

  private static boolean isHooked;

  private Sleepers() {}

  /** It may take a moment, or fail. */
  static void end(Thread thread) {
    try {
      Thread.class.getMethod("stop").invoke(thread);
    } catch (ReflectiveOperationException sinceJava20) {
      DOOMED.add(thread);
      addTheHook();
      thread.interrupt();
    }
  }

  private static void addTheHook() {
    if (!isHooked) {
      isHooked = true;
      try {
        JdkAccess.rewrite(new Sleepers(), Thread.class);
      } catch (UnmodifiableClassException | RuntimeException | LinkageError e) {
        // The thread then runs on, which the caller sees.
      }
    }
  }

  public static void beforeSleeping() {
    if (DOOMED.contains(Thread.currentThread())) {
      throw new Error("the app is over");
    }
  }

  @Override
  public byte[] transform(
      ClassLoader loader, String name, Class<?> redefined, ProtectionDomain domain, byte[] bytes) {
    try {
      boolean fits = redefined == Thread.class;
      return fits ? EntryHook.addAll(Collections.singletonList(HOOK), bytes) : null;
    } catch (IOException e) {
      return null;
    }
  }
}
