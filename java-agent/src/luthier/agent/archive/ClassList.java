package luthier.agent.archive;

import java.io.DataInputStream;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Lists what goes into the host's class-data archives. */
public final class ClassList {
  private static final Pattern COMMON =
      Pattern.compile(
          "/modules/java\\.[a-z]+/((?:java/(?:awt|beans|io|lang|net|nio|text|util)"
              + "|javax/(?:accessibility|imageio|swing(?!/plaf/multi))|com/sun/(?:beans|imageio)"
              + "|sun/(?:awt|font|instrument|java2d|net/www|nio/fs|swing|text|util))/.*)\\.class");

  /** That of Java 6. JDK 17 archives older classes too, and crashes when it then links them. */
  private static final int OLDEST_VERSION = 50;

  private ClassList() {}

  /**
   * Writes the JDK's classes that Swing apps commonly load to the first file. The second gets as
   * much of the class path in the third argument as can be archived, and then a line for each jar
   * that this leads to. Needs Java 9 or later.
   */
  public static void main(String[] args) throws IOException {
    Files.write(Paths.get(args[0]), commonClasses());
    List<String> entries = new ArrayList<>();
    Set<String> jars = new LinkedHashSet<>();
    for (String entry : args[2].split(File.pathSeparator)) {
      if (!canArchive(new File(entry).getAbsoluteFile(), jars)) {
        break;
      }
      entries.add(entry);
    }
    List<String> lines = new ArrayList<>(jars);
    lines.add(0, String.join(File.pathSeparator, entries));
    Files.write(Paths.get(args[1]), lines);
  }

  /** Whether it is no folder, and leads to no old class. Adds the jars that it looks at. */
  private static boolean canArchive(File jar, Set<String> jars) throws IOException {
    if (jar.isDirectory()) {
      return false;
    }
    boolean isNew = jars.add(jar.getPath());
    if (!isNew || !jar.exists()) {
      return true;
    }
    try (JarFile file = new JarFile(jar)) {
      for (JarEntry entry : Collections.list(file.entries())) {
        if (entry.getName().endsWith(".class") && versionOf(file, entry) < OLDEST_VERSION) {
          return false;
        }
      }
      Manifest manifest = file.getManifest();
      String more = manifest == null ? null : manifest.getMainAttributes().getValue("Class-Path");
      for (String entry : more == null ? new String[0] : more.trim().split("\\s+")) {
        if (!canArchive(new File(jar.getCanonicalFile().toURI().resolve(entry)), jars)) {
          return false;
        }
      }
    }
    return true;
  }

  private static int versionOf(JarFile jar, JarEntry type) throws IOException {
    try (DataInputStream in = new DataInputStream(jar.getInputStream(type))) {
      return (int) (in.readLong() & 0xffff);
    }
  }

  private static List<String> commonClasses() throws IOException {
    Path defaults = Paths.get(System.getProperty("java.home"), "lib", "classlist");
    List<String> names = new ArrayList<>(Files.readAllLines(defaults));
    Path modules = FileSystems.getFileSystem(URI.create("jrt:/")).getPath("/modules");
    try (Stream<Path> files = Files.walk(modules)) {
      files
          .map(file -> COMMON.matcher(file.toString()))
          .filter(Matcher::matches)
          .forEach(name -> names.add(name.group(1)));
    }
    return names;
  }
}
