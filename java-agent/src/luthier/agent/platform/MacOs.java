package luthier.agent.platform;

import java.io.File;
import java.io.IOException;

/** macOS. */
final class MacOs implements Platform {
  @Override
  public Pipes claimPipes(File folder) throws IOException {
    return Pipes.claim(folder, fifo -> fifo);
  }

  @Override
  public boolean usesTheDisplay(String method) {
    return method.startsWith("sun.lwawt");
  }
}
