package settling;

import java.awt.EventQueue;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Method;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import javax.swing.JButton;
import kit.Journal;
import kit.Ui;

/**
 * Buttons that throw once a child process or a virtual thread has done its work. A Java that lacks
 * the means for one uses a plain thread. With an argument, a child lives as long as the app.
 */
public final class OutsideWork {
  private static final int WORK_MILLIS = 500;
  private static final Executor PLAIN = task -> new Thread(task).start();

  private static Process server;

  private interface Job {
    void run() throws Exception;
  }

  public static void main(String[] args) throws IOException {
    if (args.length > 0) {
      String answers = "while read n; do while [ $((n -= 1)) -gt 0 ]; do :; done; echo; done";
      server = start("sh", "-c", answers);
      PLAIN.execute(failingAfter("the server's answer", () -> server.getInputStream().read()));
    }
    EventQueue.invokeLater(
        () ->
            Ui.show(
                Ui.frame(
                    "Outside work",
                    failing("Wait", PLAIN, () -> tool().waitFor()),
                    failing("Read", PLAIN, () -> tool().getInputStream().read()),
                    Ui.button("Call back", e -> afterExit(failingAfter("Call back", () -> {}))),
                    failing("Virtual sleep", OutsideWork::virtually, () -> Ui.sleep(WORK_MILLIS)),
                    failing("Virtual read", virtualExecutor(), OutsideWork::readInVain),
                    failing("Long job", PLAIN, () -> Ui.sleep(10 * WORK_MILLIS)),
                    Ui.button("Ask server", e -> askServer()),
                    Ui.button("Note time", e -> Journal.note("" + System.currentTimeMillis())))));
  }

  private static JButton failing(String caption, Executor executor, Job job) {
    return Ui.button(caption, e -> executor.execute(failingAfter(caption, job)));
  }

  private static Runnable failingAfter(String what, Job job) {
    return () -> {
      try {
        job.run();
      } catch (Exception e) {
        throw new AssertionError(e);
      }
      throw new IllegalStateException("after " + what);
    };
  }

  private static Process tool() throws IOException {
    return start("sleep", String.valueOf(WORK_MILLIS / 1000.0));
  }

  private static Process start(String... command) throws IOException {
    ProcessBuilder builder = new ProcessBuilder(command);
    if (File.separatorChar == '\\') {
      String classes = System.getProperty("java.class.path");
      builder.command("java", "-cp", classes, OnWindows.class.getName(), command[0]);
      builder.environment().remove("JAVA_TOOL_OPTIONS");
    }
    return builder.start();
  }

  /** Does the work of the program that it is given the name of. */
  public static final class OnWindows {
    public static void main(String[] args) throws IOException, InterruptedException {
      if (args[0].equals("sleep")) {
        Thread.sleep(WORK_MILLIS);
      } else if (System.in.read() >= 0) {
        long end = System.currentTimeMillis() + WORK_MILLIS;
        long rounds = 0;
        // It must use a core. On a busy machine, one that yields gets none.
        while (System.currentTimeMillis() < end) {
          rounds++;
        }
        System.out.println(rounds);
        Thread.sleep(Long.MAX_VALUE);
      }
    }
  }

  private static void askServer() {
    try {
      server.getOutputStream().write("200000\n".getBytes("US-ASCII"));
      server.getOutputStream().flush();
    } catch (IOException e) {
      throw new AssertionError(e);
    }
  }

  private static void afterExit(Runnable task) {
    try {
      Method onExit = Process.class.getMethod("onExit");
      ((CompletableFuture<?>) onExit.invoke(tool())).thenRun(() -> EventQueue.invokeLater(task));
    } catch (NoSuchMethodException java8) {
      Ui.after(WORK_MILLIS, task);
    } catch (ReflectiveOperationException | IOException e) {
      throw new AssertionError(e);
    }
  }

  private static void virtually(Runnable task) {
    try {
      Thread.class.getMethod("startVirtualThread", Runnable.class).invoke(null, task);
    } catch (ReflectiveOperationException olderJava) {
      PLAIN.execute(task);
    }
  }

  private static Executor virtualExecutor() {
    try {
      return (Executor) Executors.class.getMethod("newVirtualThreadPerTaskExecutor").invoke(null);
    } catch (ReflectiveOperationException olderJava) {
      return PLAIN;
    }
  }

  private static void readInVain() throws IOException {
    try (ServerSocket silent = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
        Socket socket = new Socket(silent.getInetAddress(), silent.getLocalPort())) {
      socket.setSoTimeout(WORK_MILLIS);
      socket.getInputStream().read();
    } catch (SocketTimeoutException expected) {
      // The wait was the work.
    }
  }
}
