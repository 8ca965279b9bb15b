package luthier.agent;

import java.io.File;
import java.io.IOException;
import java.lang.instrument.Instrumentation;
import luthier.agent.faults.Deadlocks;
import luthier.agent.faults.UncaughtExceptions;
import luthier.agent.footprint.Footprint;
import luthier.agent.jvm.JdkAccess;
import luthier.agent.jvm.JvmDescription;
import luthier.agent.jvm.Threads;
import luthier.agent.jvm.VirtualThreads;
import luthier.agent.platform.Pipes;
import luthier.agent.platform.Platform;
import luthier.agent.platform.WakeUps;
import luthier.agent.protocol.Channel;
import luthier.agent.protocol.Message;
import luthier.agent.reach.ReachedCode;
import luthier.agent.standins.StandIns;
import luthier.agent.swing.EventThread;
import luthier.agent.swing.SwingInternals;
import luthier.agent.swing.SwingTimers;
import luthier.agent.swing.WindowStack;
import luthier.agent.swing.input.DisplayPointer;
import luthier.agent.swing.record.Recorder;
import luthier.agent.swing.tray.Tray;
import luthier.agent.warm.ExitStatus;
import luthier.agent.warm.LaunchersWork;
import luthier.agent.warm.WarmJvm;

/** Waits until this JVM shows a window, then serves the host. Any other JVM is left alone. */
public final class Agent {
  private static final int POLL_MILLIS = 5;

  private Agent() {}

  /** Called by {@link Boot} before the app's main method. */
  public static void start(String folder, Instrumentation instrumentation) throws IOException {
    JdkAccess.use(instrumentation);
    noteTheStart(new File(folder));
    if (Platform.IS_PORTABLE) {
      WakeUps.watch();
    }
    if (Platform.IS_PORTABLE || Boolean.getBoolean("luthier.posted")) {
      StandIns.install();
    }
    if (Boolean.getBoolean("luthier.recipe")) {
      LaunchersWork.note(new File(folder));
    }
    if (Boolean.getBoolean("luthier.reach")) {
      ReachedCode.watch(instrumentation);
    } else if (Boolean.getBoolean("luthier.footprint")) {
      Footprint.begin(new File(folder), instrumentation);
    }
    UncaughtExceptions.watch();
    Threads.startDaemon("luthier-listen", () -> listenUnlessForbidden(new File(folder)));
  }

  /** If the launch fails, this tells the host how far it got. */
  private static void noteTheStart(File folder) throws IOException {
    boolean isOfTheJavaCommand = "SUN_STANDARD".equals(System.getProperty("sun.java.launcher"));
    boolean onlyTellsItsVersion =
        isOfTheJavaCommand && System.getProperty("sun.java.command", "").isEmpty();
    new File(folder, onlyTellsItsVersion ? "version.asked" : "main.reached").createNewFile();
  }

  private static void listenUnlessForbidden(File folder) {
    try {
      listen(folder);
    } catch (SecurityException e) {
      // The host would wait for a window, and reads the cause in this trace.
      e.printStackTrace();
      Runtime.getRuntime().halt(1);
    }
  }

  private static void listen(File folder) {
    // Touching AWT first would fix settings that the app's main method has yet to make.
    while (Threads.eventThread() == null) {
      Threads.pause(POLL_MILLIS);
    }
    while (!WindowStack.anyShowing()
        && !Tray.hasAnIconOfTheSystem()
        && !UncaughtExceptions.anyUnreported()) {
      Threads.pause(POLL_MILLIS);
    }
    openTheJdk();
    try {
      Pipes pipes = Platform.current().claimPipes(folder);
      Channel channel = new Channel(pipes.requests, pipes.messages);
      channel.send(Message.HELLO, JvmDescription.hello());
      UncaughtExceptions.reportTo(channel);
      Deadlocks.watch(channel);
      WarmJvm.reportTo(channel);
      if (Boolean.getBoolean("luthier.record")) {
        Recorder.start(channel, false);
      }
      EventThread.onAnswer(channel::pulse);
      DisplayPointer.movedBy(channel);
      new Server(channel, new RequestHandler(channel)).run();
    } catch (IOException e) {
      System.err.println("luthier agent: no channel to the host: " + e);
    }
  }

  /** Opens what every launch needs. What only some need is opened when they do. */
  static void openTheJdk() {
    try {
      SwingInternals.open();
      SwingTimers.open();
      VirtualThreads.open();
      if (WarmJvm.isOn()) {
        ExitStatus.open();
      }
    } catch (ReflectiveOperationException e) {
      throw JdkAccess.unsupported(e);
    }
  }
}
