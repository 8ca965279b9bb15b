package luthier.agent.platform;

import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** The connection to the host, with a stream for each direction. */
public final class Pipes {
  /** Finds the pipe that a file of the host's stands for. */
  interface Finder {
    File pipeOf(File file) throws IOException;
  }

  public final InputStream requests;
  public final OutputStream messages;

  private Pipes(File requests, File messages) throws IOException {
    this.requests = new FileInputStream(requests);
    this.messages = new FileOutputStream(messages);
  }

  /** The host makes a pair of files for each slot. */
  static Pipes claim(File folder, Finder finder) throws IOException {
    for (int slot = 0; new File(folder, slot + ".requests").exists(); slot++) {
      if (new File(folder, slot + ".claimed").createNewFile()) {
        return new Pipes(
            finder.pipeOf(new File(folder, slot + ".requests")),
            finder.pipeOf(new File(folder, slot + ".messages")));
      }
    }
    throw new IOException("all are taken");
  }
}
