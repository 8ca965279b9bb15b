package luthier.agent.warm;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import luthier.agent.protocol.Json;

/**
 * What the app's launcher has put into the home and the temp folder before it started Java. A warm
 * JVM is started without the launcher, so the host has to make up for it.
 */
public final class LaunchersWork {
  private static final List<String> FOLDERS = new ArrayList<>();
  private static boolean hasFiles;

  private LaunchersWork() {}

  /** Comes before the app's main method. The host has made the channels after all its own files. */
  public static void note(File channels) {
    try {
      FileTime prepared = Files.getLastModifiedTime(new File(channels, "0.requests").toPath());
      for (String name : new String[] {"home", "tmp"}) {
        note(new File(channels.getParentFile(), name), name, prepared);
      }
    } catch (IOException changedByAnotherProcess) {
      hasFiles = true;
    }
  }

  private static void note(File file, String path, FileTime prepared) throws IOException {
    BasicFileAttributes about =
        Files.readAttributes(file.toPath(), BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
    String[] names = about.isDirectory() ? file.list() : null;
    if (names == null) {
      hasFiles |= about.lastModifiedTime().compareTo(prepared) > 0;
      return;
    }
    FOLDERS.add(path);
    for (String name : names) {
      note(new File(file, name), path + "/" + name, prepared);
    }
  }

  public static Json addTo(Json recipe) {
    return recipe.put("folders", FOLDERS).put("has_files", hasFiles);
  }
}
