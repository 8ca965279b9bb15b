package luthier.agent.platform;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.prefs.BackingStoreException;
import java.util.prefs.Preferences;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PreferenceFolderTest {
  @TempDir Path home;

  private Preferences ofAnotherJvm() {
    return new PreferenceFolder(home.toFile());
  }

  @Test
  void anyNameAndValueReachAnotherJvmWithNoFlush() throws BackingStoreException {
    String odd = "a=\"1\" <&>\n<!-- key='é' -->";
    Set<String> names = Set.of("plain", "with.dot", "C:", "con", "_x", "日本");
    names.forEach(name -> ofAnotherJvm().node("app").node(name).put(odd, odd + name));
    assertEquals(names, Set.of(ofAnotherJvm().node("app").childrenNames()));
    names.forEach(
        name -> assertEquals(odd + name, ofAnotherJvm().node("app/" + name).get(odd, "")));
    ofAnotherJvm().node("app").removeNode();
    assertEquals(0, ofAnotherJvm().childrenNames().length);
  }

  @Test
  void aFileOfJavaOnLinuxIsRead() throws IOException {
    Files.writeString(
        Files.createDirectories(home.resolve("org/shop")).resolve("prefs.xml"),
        "<map MAP_XML_VERSION=\"1.0\">\r\n<entry value='&lt;&#x41;&#66;' key=\"user\"/></map>");
    assertEquals("<AB", ofAnotherJvm().node("org/shop").get("user", ""));
  }
}
