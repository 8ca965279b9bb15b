package luthier.agent.bytecode;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import javax.swing.JButton;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClassFileTest {
  private static final String SAMPLE = AppMethods.nameOf(Sample.class);

  /** Its wide constants come first, so that all later ones depend on their size. */
  abstract static class Sample {
    double wide(long number) {
      return number * 123_456_789_012L * 0.25;
    }

    Runnable later(JButton button) {
      return () -> button.setEnabled(false);
    }

    abstract void withoutCode();
  }

  abstract static class Heir extends Sample {}

  private static byte[] sample() throws IOException {
    try (InputStream in = ClassLoader.getSystemResourceAsStream(SAMPLE + ".class")) {
      return in.readAllBytes();
    }
  }

  private static ClassFile read(byte[] bytes) throws IOException {
    return new ClassFile(new ByteArrayInputStream(bytes));
  }

  private static List<String> names(List<ClassFile.Call> calls) {
    return calls.stream().map(call -> call.name).collect(Collectors.toList());
  }

  @Test
  void aClassHasItsNamesAndItsMethodsWithCode() throws IOException {
    ClassFile file = read(sample());
    assertEquals(SAMPLE, file.name);
    assertEquals("java/lang/Object", file.superclass);
    assertEquals(
        Set.of("<init>", "wide", "later", "lambda$later$0"),
        file.bodies.stream().map(body -> body.name).collect(Collectors.toSet()));
  }

  @Test
  void makingALambdaCountsAsCallingIt() throws IOException {
    ClassFile file = read(sample());
    assertEquals(List.of("lambda$later$0"), names(file.callsOf("later")));
    assertEquals(List.of("setEnabled"), names(file.callsOf("lambda$later$0")));
    assertEquals(List.of(), names(file.callsOf("absent")));
  }

  @Test
  void aFileThatIsMissingOrCutAnywhereCannotBeRead() throws IOException {
    assertThrows(IOException.class, () -> new ClassFile(null));
    byte[] whole = sample();
    for (int length = 0; length < whole.length; length++) {
      byte[] cut = Arrays.copyOf(whole, length);
      assertThrows(IOException.class, () -> read(cut));
    }
  }

  @Test
  void aMethodIsInheritedFromTheAppButNotFromTheJdk() {
    AppMethods methods = new AppMethods(ClassLoader.getSystemClassLoader());
    String heir = AppMethods.nameOf(Heir.class);
    assertEquals(SAMPLE, methods.find(heir, "wide", "(J)D").file().name);
    assertNull(methods.find(heir, "wide", "(I)D"));
    assertNull(methods.find(heir, "toString", "()Ljava/lang/String;"));
    assertNull(methods.find("no/Such", "wide", "(J)D"));
  }

  @ParameterizedTest
  @CsvSource({
    "save, true",
    "run, true",
    "ab, false",
    "IlIl1, false",
    "lambda$new$0, false",
    "access$000, false"
  })
  void namesFromCompilersAndObfuscatorsAreNotChosen(String name, boolean isChosen) {
    assertEquals(isChosen, AppMethods.isChosen(name));
  }
}
