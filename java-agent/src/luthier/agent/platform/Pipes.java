package luthier.agent.platform;

import java.io.InputStream;
import java.io.OutputStream;

/** The connection to the host, with a stream for each direction. */
public final class Pipes {
  public final InputStream requests;
  public final OutputStream messages;

  Pipes(InputStream requests, OutputStream messages) {
    this.requests = requests;
    this.messages = messages;
  }
}
