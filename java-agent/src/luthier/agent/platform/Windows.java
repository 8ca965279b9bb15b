package luthier.agent.platform;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.awt.event.MouseEvent;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;

/** Windows, or Wine. */
final class Windows implements Platform {
  /** A named pipe lies in no folder, so the host's file holds its name. */
  @Override
  public Pipes claimPipes(File folder) throws IOException {
    return Pipes.claim(
        folder, file -> new File(new String(Files.readAllBytes(file.toPath()), UTF_8)));
  }

  @Override
  public boolean hasNativeButtons() {
    return true;
  }

  @Override
  public int popupTrigger() {
    return MouseEvent.MOUSE_RELEASED;
  }

  @Override
  public boolean isHidden(String name) {
    return Platform.super.isHidden(name) || name.equalsIgnoreCase("AppData");
  }

  /** The shell's folders, which a file chooser lists, are read on a thread of their own. */
  @Override
  public boolean usesTheDisplay(String method) {
    return method.startsWith("sun.awt.windows") || method.startsWith("sun.awt.shell");
  }
}
