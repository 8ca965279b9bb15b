package luthier.agent;

import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Lists the JDK's classes that Swing apps commonly load, for the host's class-data archive. */
public final class ClassList {
  private static final Pattern COMMON =
      Pattern.compile(
          "/modules/java\\.[a-z]+/((?:java/(?:awt|beans|io|lang|net|nio|text|util)"
              + "|javax/(?:accessibility|imageio|swing(?!/plaf/multi))|com/sun/(?:beans|imageio)"
              + "|sun/(?:awt|font|instrument|java2d|net/www|nio/fs|swing|text|util))/.*)\\.class");

  private ClassList() {}

  /** Writes the list to the file that the argument names. Needs Java 9 or later. */
  public static void main(String[] args) throws IOException {
    Path defaults = Paths.get(System.getProperty("java.home"), "lib", "classlist");
    List<String> names = new ArrayList<>(Files.readAllLines(defaults));
    Path modules = FileSystems.getFileSystem(URI.create("jrt:/")).getPath("/modules");
    try (Stream<Path> files = Files.walk(modules)) {
      files
          .map(file -> COMMON.matcher(file.toString()))
          .filter(Matcher::matches)
          .forEach(name -> names.add(name.group(1)));
    }
    Files.write(Paths.get(args[0]), names);
  }
}
