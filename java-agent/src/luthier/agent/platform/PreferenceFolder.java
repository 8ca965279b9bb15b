package luthier.agent.platform;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Base64;
import java.util.Map;
import java.util.prefs.AbstractPreferences;
import java.util.prefs.BackingStoreException;
import java.util.regex.Pattern;

/** A node of {@link HomePreferences}: a folder, with its entries in one file. */
final class PreferenceFolder extends AbstractPreferences {
  /** Names that every system allows for a folder. Any other is encoded, after {@link #ENCODED}. */
  private static final Pattern PLAIN =
      Pattern.compile("(?i)(?!(con|prn|aux|nul|com\\d|lpt\\d)$)[a-z0-9 $#@+()-]*[a-z0-9$#@+()-]");

  private static final String ENCODED = "_";

  private final File folder;
  private final File file;
  private Map<String, String> entries;

  PreferenceFolder(File root) {
    this(null, "", root);
  }

  private PreferenceFolder(PreferenceFolder parent, String name, File folder) {
    super(parent, name);
    this.folder = folder;
    file = new File(folder, "prefs.xml");
    newNode = !folder.exists();
    folder.mkdirs();
  }

  private Map<String, String> entries() {
    if (entries == null) {
      try {
        entries = PreferenceFile.read(file);
      } catch (IOException e) {
        throw new UncheckedIOException(file + " holds no preferences", e);
      }
    }
    return entries;
  }

  /** At once, as a launch is ended with no warning, and a second JVM may read them. */
  private void save() {
    try {
      folder.mkdirs();
      PreferenceFile.write(file, entries);
    } catch (IOException e) {
      // They still hold for this JVM, and `flush` reports the cause.
    }
  }

  @Override
  protected String getSpi(String key) {
    return entries().get(key);
  }

  @Override
  protected void putSpi(String key, String value) {
    if (!value.equals(entries().put(key, value))) {
      save();
    }
  }

  @Override
  protected void removeSpi(String key) {
    if (entries().remove(key) != null) {
      save();
    }
  }

  @Override
  protected String[] keysSpi() {
    return entries().keySet().toArray(new String[0]);
  }

  @Override
  protected String[] childrenNamesSpi() {
    File[] children = folder.listFiles(File::isDirectory);
    return Arrays.stream(children == null ? new File[0] : children)
        .map(child -> nodeName(child.getName()))
        .toArray(String[]::new);
  }

  @Override
  protected AbstractPreferences childSpi(String name) {
    String encoded = ENCODED + Base64.getUrlEncoder().encodeToString(name.getBytes(UTF_8));
    return new PreferenceFolder(
        this, name, new File(folder, PLAIN.matcher(name).matches() ? name : encoded));
  }

  private static String nodeName(String folder) {
    try {
      boolean isEncoded = folder.startsWith(ENCODED);
      return isEncoded
          ? new String(Base64.getUrlDecoder().decode(folder.substring(1)), UTF_8)
          : folder;
    } catch (IllegalArgumentException encodedByAnotherJava) {
      return folder;
    }
  }

  @Override
  protected void removeNodeSpi() throws BackingStoreException {
    try {
      Files.deleteIfExists(file.toPath());
      Files.deleteIfExists(folder.toPath());
    } catch (IOException e) {
      throw new BackingStoreException(e);
    }
  }

  @Override
  protected void syncSpi() throws BackingStoreException {
    entries = null;
  }

  @Override
  protected void flushSpi() throws BackingStoreException {
    if (!isRemoved() && entries != null && !entries.isEmpty() && !file.exists()) {
      throw new BackingStoreException(file + " cannot be written");
    }
  }
}
