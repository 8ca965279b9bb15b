package luthier.junit;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URL;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.nio.file.StandardCopyOption;
import java.util.Locale;
import java.util.jar.JarEntry;

/** Finds the {@code luthier} binary. */
final class Binary {
  private static final boolean IS_WINDOWS = File.separatorChar == '\\';
  private static final String NAME = IS_WINDOWS ? "luthier.exe" : "luthier";

  private Binary() {}

  /** The one that the user names, else the one in this jar, else the one on the PATH. */
  static String find() {
    String named = System.getProperty("luthier.binary", System.getenv("LUTHIER"));
    if (named != null && !named.isEmpty()) {
      return named;
    }
    URL carried = Binary.class.getResource("bin/" + system() + "/" + NAME);
    try {
      return carried == null ? NAME : unpacked(carried).toString();
    } catch (IOException e) {
      throw new LuthierException(
          "cannot unpack the luthier binary; name one with -Dluthier.binary=PATH", e);
    }
  }

  /** Such as {@code linux-x86_64}. Windows runs its binary beside a JVM for any processor. */
  static String system() {
    if (IS_WINDOWS) {
      return "windows-x86_64";
    }
    String name = System.getProperty("os.name").toLowerCase(Locale.ROOT).split(" ")[0];
    return name + "-" + System.getProperty("os.arch").replace("amd64", "x86_64");
  }

  /** Each build of it gets a file of its own, so that two projects can use two versions. */
  private static Path unpacked(URL carried) throws IOException {
    URLConnection connection = carried.openConnection();
    String build = connection.getContentLengthLong() + "-" + connection.getLastModified();
    if (connection instanceof JarURLConnection) {
      JarEntry entry = ((JarURLConnection) connection).getJarEntry();
      build = entry.getSize() + "-" + Long.toHexString(entry.getCrc());
    }
    Path file = cache().resolve("luthier-client").resolve(build).resolve(NAME);
    if (!Files.isExecutable(file)) {
      Path draft = Files.createTempFile(Files.createDirectories(file.getParent()), NAME, ".draft");
      try (InputStream bytes = connection.getInputStream()) {
        Files.copy(bytes, draft, StandardCopyOption.REPLACE_EXISTING);
        if (!draft.toFile().setExecutable(true)) {
          throw new IOException("cannot make " + draft + " executable");
        }
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
      } catch (IOException e) {
        // Another JVM may have been faster, and Windows replaces no program that is running.
        if (!Files.isExecutable(file)) {
          throw e;
        }
      } finally {
        Files.deleteIfExists(draft);
      }
    }
    return file;
  }

  private static Path cache() {
    String named = System.getenv(IS_WINDOWS ? "LOCALAPPDATA" : "XDG_CACHE_HOME");
    return named == null || named.isEmpty()
        ? Paths.get(System.getProperty("user.home"), ".cache")
        : Paths.get(named);
  }
}
