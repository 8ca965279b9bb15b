package luthier.agent;

import java.io.File;
import java.io.IOException;
import java.lang.instrument.Instrumentation;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/** Waits until this JVM shows a window, then serves the host. Any other JVM is left alone. */
public final class Agent {
  private static final int POLL_MILLIS = 5;

  private Agent() {}

  /** Called by {@link Boot} before the app's main method. */
  public static void start(String folder, Instrumentation instrumentation) {
    Faults.watch();
    Threads.startDaemon("luthier-listen", () -> listen(new File(folder), instrumentation));
  }

  private static void listen(File folder, Instrumentation instrumentation) {
    // Touching AWT first would fix settings that the app's main method has yet to make.
    while (Threads.eventThread() == null) {
      Threads.pause(POLL_MILLIS);
    }
    while (!Windows.anyShowing() && !Faults.anyUnreported()) {
      Threads.pause(POLL_MILLIS);
    }
    Internals.open(instrumentation, Warm.isOn());
    try {
      Channel channel = Channel.claim(folder);
      Faults.reportTo(channel);
      Deadlocks.watch(channel);
      Warm.reportTo(channel);
      if (Boolean.getBoolean("luthier.record")) {
        Recorder.start(channel, false);
      }
      Edt.onAnswer(channel::pulse);
      BlockingQueue<List<String>> requests = new LinkedBlockingQueue<>();
      Threads.startDaemon("luthier-serve", () -> new Requests(channel).serve(requests));
      for (List<String> request = channel.read(); request != null; request = channel.read()) {
        // Answered here, because the serving thread is stuck when the app is.
        if (request.get(0).equals("threads")) {
          channel.send("threads", Threads.dump());
        } else {
          requests.add(request);
        }
      }
    } catch (IOException e) {
      System.err.println("luthier agent: no channel to the host: " + e);
    }
  }
}
