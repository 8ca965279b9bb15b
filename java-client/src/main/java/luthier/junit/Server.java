package luthier.junit;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;

/** One {@code luthier serve}, which runs the apps of all tests that start them alike. */
final class Server {
  private static final String PROTOCOL = "1";
  private static final long PATIENCE_SECONDS = 30;
  private static final Map<List<String>, Server> RUNNING = new HashMap<>();

  private final Process process;
  private final BufferedReader replies;
  private final Writer requests;
  private final StringBuffer complaints = new StringBuffer();
  private final Thread listener;
  private final Map<String, CompletableFuture<Reply>> waiting = new HashMap<>();
  private int lastId;
  private boolean hasEnded;

  private Server(List<String> arguments) throws IOException {
    List<String> command = new ArrayList<>(arguments);
    command.add(0, Binary.find());
    process = new ProcessBuilder(command).start();
    replies = reader(process.getInputStream());
    requests = new OutputStreamWriter(process.getOutputStream(), StandardCharsets.UTF_8);
    listener =
        inTheBackground(() -> reader(process.getErrorStream()).lines().forEach(this::passOn));
  }

  static synchronized Server of(Launch launch) {
    Server server = RUNNING.get(launch.arguments());
    if (server == null || !server.process.isAlive()) {
      server =
          start(launch.arguments()).orElseGet(() -> start(launch.withTheProjectsMainClass()).get());
      RUNNING.put(launch.arguments(), server);
    }
    return server;
  }

  /** Empty if no app is named. */
  private static Optional<Server> start(List<String> arguments) {
    try {
      Server server = new Server(arguments);
      String greeting = server.replies.readLine();
      if (greeting == null) {
        throw new LuthierException(server.lastWords());
      }
      Reply reply = new Reply(greeting);
      if (!PROTOCOL.equals(reply.get("protocol"))) {
        server.stop();
        throw new LuthierException(Binary.find() + " is of another version than this library");
      } else if (reply.get("lacks") != null) {
        server.stop();
        return Optional.empty();
      }
      inTheBackground(server::readReplies);
      Runtime.getRuntime().addShutdownHook(new Thread(server::stop, "luthier-stop"));
      return Optional.of(server);
    } catch (IOException e) {
      throw new LuthierException(
          "cannot run luthier on "
              + Binary.system()
              + "; put it on the PATH, or name it with -Dluthier.binary=PATH",
          e);
    }
  }

  private static BufferedReader reader(InputStream bytes) {
    return new BufferedReader(new InputStreamReader(bytes, StandardCharsets.UTF_8));
  }

  private static Thread inTheBackground(Runnable task) {
    Runnable quiet =
        () -> {
          try {
            task.run();
          } catch (UncheckedIOException closedAsTheProcessEnded) {
            // Whoever waits for it is told so.
          }
        };
    Thread thread = new Thread(quiet, "luthier-client");
    thread.setDaemon(true);
    thread.start();
    return thread;
  }

  private void passOn(String line) {
    complaints.append(line).append('\n');
    System.err.println("luthier: " + line);
  }

  private String lastWords() {
    try {
      listener.join(TimeUnit.SECONDS.toMillis(PATIENCE_SECONDS));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return "luthier has ended:\n" + complaints;
  }

  private void readReplies() {
    try {
      replies.lines().map(Reply::new).forEach(this::deliver);
    } finally {
      LuthierException ended = new LuthierException(lastWords());
      synchronized (waiting) {
        hasEnded = true;
        waiting.values().forEach(one -> one.completeExceptionally(ended));
      }
    }
  }

  private void deliver(Reply reply) {
    synchronized (waiting) {
      Optional.ofNullable(waiting.remove(reply.get("id"))).ifPresent(one -> one.complete(reply));
    }
  }

  /** A number that no other request or app of this server has. */
  int newId() {
    synchronized (waiting) {
      return ++lastId;
    }
  }

  /** Waits without limit, since the server has the timeouts. Any thread may ask at any time. */
  Reply ask(Json request) {
    int id = newId();
    CompletableFuture<Reply> reply = new CompletableFuture<>();
    synchronized (waiting) {
      if (hasEnded) {
        throw new LuthierException(lastWords());
      }
      waiting.put(String.valueOf(id), reply);
    }
    try {
      synchronized (requests) {
        requests.append(request.with("id", id).toString()).append('\n').flush();
      }
      // On a future, JUnit's pool would start a further test for each one that waits, without
      // limit.
      CountDownLatch answered = new CountDownLatch(1);
      reply.whenComplete((answer, failure) -> answered.countDown());
      answered.await();
      return reply.get();
    } catch (IOException | ExecutionException e) {
      throw new LuthierException(lastWords());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new LuthierException("the test was interrupted");
    }
  }

  /** The end of its input tells it to close its apps. The same happens if this JVM is killed. */
  private void stop() {
    try {
      requests.close();
      process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS);
    } catch (IOException | InterruptedException hasEndedOrMust) {
      // It is destroyed below.
    } finally {
      process.destroy();
    }
  }
}
