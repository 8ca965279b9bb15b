package luthier.agent.warm;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import luthier.agent.jvm.Sockets;
import luthier.agent.platform.Platform;
import luthier.agent.protocol.Channel;
import luthier.agent.protocol.Message;
import luthier.agent.protocol.Refusal;
import luthier.agent.swing.EventThread;

/** Starts the app again and again in one JVM, each time from a class loader of its own. */
public final class WarmJvm {
  /** Old class loaders are seldom collected. A JVM that has grown by this much is replaced. */
  private static final long MOST_GROWTH_BYTES = 384L << 20;

  /** With no sandbox, a socket can lead to a server. */
  private static final boolean IS_EXPOSED = Boolean.getBoolean("luthier.exposed");

  private static volatile boolean on;
  private static volatile boolean over;
  private static volatile Channel channel;
  private static List<String> command;
  private static ThreadGroup group;
  private static Leftovers leftovers;
  private static long bytesAfterFirstRun;

  private WarmJvm() {}

  public static boolean isOn() {
    return on;
  }

  /** Whether the app has exited or been stopped, so that what it throws is of no interest. */
  public static boolean isOver() {
    return over;
  }

  public static void reportTo(Channel host) {
    channel = host;
  }

  /** The words are a main class, or {@code -jar} and a jar, and then the app's arguments. */
  public static void run(String[] words) {
    on = true;
    // It stays in native code for good, and would seem to be a thread of the app that is at work.
    Thread.currentThread().setName("luthier-launcher");
    command = Arrays.asList(words);
    group = Thread.currentThread().getThreadGroup();
    leftovers = new Leftovers();
    start();
  }

  public static void start() {
    try {
      List<URL> path = new ArrayList<>();
      for (String entry : System.getProperty("java.class.path").split(File.pathSeparator)) {
        path.add(new File(entry).toURI().toURL());
      }
      ClassLoader platform = ClassLoader.getSystemClassLoader().getParent();
      ClassLoader loader = new URLClassLoader(path.toArray(new URL[0]), platform);
      if (channel != null) {
        EventThread.run(() -> leftovers.resetSwing(loader));
      }
      Thread main = new Thread(group, () -> callMain(loader), "main");
      main.setContextClassLoader(loader);
      main.setDaemon(false);
      over = false;
      main.start();
    } catch (IOException e) {
      throw new Refusal("it cannot be loaded again: " + e);
    }
  }

  private static void callMain(ClassLoader loader) {
    try {
      MainMethod.call(command, loader);
    } catch (InvocationTargetException e) {
      Thread thread = Thread.currentThread();
      thread.getUncaughtExceptionHandler().uncaughtException(thread, e.getCause());
    } catch (ReflectiveOperationException | IOException | LinkageError e) {
      // No window will come, for which the host would wait.
      System.err.println("a warm JVM cannot call the main method: " + e);
      Runtime.getRuntime().halt(1);
    }
  }

  /** Refuses if this JVM is not fit for another start. */
  public static void stop(boolean wholly) {
    over = true;
    leftovers.remove();
    if (wholly) {
      AppThreads.requireThatNoneRuns();
      if (IS_EXPOSED && Sockets.wereUsed()) {
        throw new Refusal("a connection that it has opened may outlast it");
      }
    }
    long bytes = residentBytes();
    if (bytesAfterFirstRun == 0) {
      bytesAfterFirstRun = bytes;
    }
    if (bytes - bytesAfterFirstRun > MOST_GROWTH_BYTES) {
      throw new Refusal("its memory has grown");
    }
  }

  private static long residentBytes() {
    try {
      return Platform.current().residentBytes();
    } catch (IOException e) {
      throw new Refusal("its process cannot be read: " + e);
    }
  }

  /** Tells the host of an exit that was trapped, and returns what to throw in its place. */
  public static Error noteExit() {
    if (channel == null) {
      // There is nobody to tell, so the exit must go ahead.
      return null;
    }
    if (!over) {
      // A hook can still change how the exit ends. With no status, the host asks a fresh JVM.
      Integer status = ShutdownHooks.mayIncludeOneOfTheApp() ? null : ExitStatus.ofCaller();
      channel.send(Message.EXITED, status);
      over = true;
    }
    return new Error("the app has exited");
  }
}
