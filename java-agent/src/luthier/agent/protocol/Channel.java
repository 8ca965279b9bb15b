package luthier.agent.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.util.Collections;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import luthier.agent.jvm.Threads;

/**
 * The connection to the host. A request is a line of URL-encoded words, which needs no parser here;
 * a message to the host is a line of JSON.
 */
public final class Channel {
  private static final long PULSE_MILLIS = 500;

  /** A host that is ending the launch no longer answers. */
  private static final long PATIENCE_SECONDS = 2;

  private final BufferedReader in;
  private final OutputStream out;
  private final Semaphore done = new Semaphore(0);
  private long lastSent;

  public Channel(InputStream requests, OutputStream messages) {
    in = new BufferedReader(new InputStreamReader(requests, UTF_8));
    out = messages;
  }

  /** The next line from the host, or null when the host has gone. */
  public String readLine() throws IOException {
    return in.readLine();
  }

  /** The host has done what {@link #sendAndWait} asked for. */
  public void noteDone() {
    done.release();
  }

  /** Tells the host that a long request is going on, unless it has heard from us lately. */
  public synchronized void pulse() {
    if (Threads.nowMillis() - lastSent > PULSE_MILLIS) {
      send(Message.ALIVE, true);
    }
  }

  /** Has the host do something in the middle of a request. */
  public void sendAndWait(Message kind, Object body) {
    done.drainPermits();
    send(kind, body);
    try {
      done.tryAcquire(PATIENCE_SECONDS, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      // Some apps interrupt every thread that they find.
    }
  }

  public synchronized void send(Message kind, Object body) {
    lastSent = Threads.nowMillis();
    try {
      out.write((Json.of(Collections.singletonMap(kind, body)) + "\n").getBytes(UTF_8));
    } catch (IOException hostHasGone) {
      // The supervisor is about to end this process.
    }
  }
}
