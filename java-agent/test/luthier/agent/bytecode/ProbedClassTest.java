package luthier.agent.bytecode;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import luthier.agent.bytecode.ProbedClass.Grain;
import luthier.agent.footprint.Tables;
import luthier.agent.protocol.Json;
import luthier.agent.reach.Hits;
import org.junit.jupiter.api.Test;

class ProbedClassTest {
  /** Has each thing that refers to a position in code. */
  public static final class Sample implements IntFunction<String> {
    @Override
    public String apply(int number) {
      StringBuilder text = new StringBuilder(number > 2 ? "big" : "small");
      for (long round = 0; round < number; round++) {
        switch ((int) round) {
          case 0:
          case 1:
          case 2:
            text.append('t');
            break;
          default:
            text.append('d');
        }
      }
      switch (number * 1000) {
        case 1000:
        case 90_000:
          return text + " sparse";
        default:
      }
      try {
        synchronized (this) {
          return text.append(12 / number).toString();
        }
      } catch (ArithmeticException e) {
        return "line " + e.getStackTrace()[0].getLineNumber();
      }
    }
  }

  /** Defines the classes of one package with probes, which has the JVM verify them. */
  private static final class ProbingLoader extends ClassLoader {
    private final String prefix;
    private final Grain grain;
    private int probes;

    ProbingLoader(String prefix, Grain grain) {
      this.prefix = prefix;
      this.grain = grain;
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      Class<?> loaded = findLoadedClass(name);
      if (loaded != null || !name.startsWith(prefix)) {
        return loaded != null ? loaded : super.loadClass(name, resolve);
      }
      try (InputStream in = getResourceAsStream(name.replace('.', '/') + ".class")) {
        ProbedClass probed = new ProbedClass(in.readAllBytes(), grain, probes);
        probes += probed.probes();
        byte[] bytes = probed.bytes();
        return defineClass(name, bytes, 0, bytes.length);
      } catch (IOException e) {
        throw new ClassNotFoundException(name, e);
      }
    }
  }

  private static long hits(int probes) {
    return IntStream.range(0, probes).filter(probe -> Hits.ALL[probe] != 0).count();
  }

  @Test
  void codeWithProbesDoesTheSameAndTellsOfEachNewBranch() throws ReflectiveOperationException {
    ProbingLoader loader = new ProbingLoader(Sample.class.getName(), Grain.BLOCKS);
    Object made = loader.loadClass(Sample.class.getName()).getConstructor().newInstance();
    IntFunction<?> probed = (IntFunction<?>) made;
    Arrays.fill(Hits.ALL, (byte) 0);
    for (int number : new int[] {0, 1, 5}) {
      long before = hits(loader.probes);
      assertEquals(new Sample().apply(number), probed.apply(number));
      assertTrue(hits(loader.probes) > before, "no new block for " + number);
    }
    long before = hits(loader.probes);
    probed.apply(6);
    assertEquals(before, hits(loader.probes));
  }

  @Test
  void largeClassesPassTheVerifierWithProbes() throws ClassNotFoundException {
    for (Grain grain : Grain.values()) {
      ProbingLoader loader = new ProbingLoader("luthier.agent.bytecode.", grain);
      for (Class<?> type : Arrays.asList(MethodWalk.class, EditedCode.class, HandlerCode.class)) {
        assertEquals(loader, Class.forName(type.getName(), true, loader).getClassLoader());
      }
      assertTrue(loader.probes > (grain == Grain.BLOCKS ? 300 : 40));
    }
  }

  /** Has a hooked call with each number of arguments. */
  public static final class Lookups implements Supplier<String> {
    @Override
    public String get() {
      Map<String, String> texts = new TreeMap<>(Map.of("one", "1", "two", "2", "unused", "3"));
      Map<String, String> listed = new TreeMap<>(Map.of("listed", "4"));
      Map<String, String> bound = new TreeMap<>(Map.of("bound", "5"));
      Map<String, String> merged = new TreeMap<>();
      Map<String, String> copied = new TreeMap<>();
      for (String key : texts.keySet()) {
        copied.put(key, texts.get(key));
      }
      merged.putAll(copied);
      return merged.get("one")
          + texts.getOrDefault("two", "none")
          + listed.values()
          + Optional.of("bound").map(bound::get).get();
    }
  }

  @Test
  void codeWithHooksDoesTheSameAndTellsWhichKeysItUses() throws ReflectiveOperationException {
    ProbingLoader loader = new ProbingLoader(Lookups.class.getName(), Grain.METHODS);
    Object made = loader.loadClass(Lookups.class.getName()).getConstructor().newInstance();
    assertEquals("12[4]5", ((Supplier<?>) made).get());

    Json footprint = new Json();
    Tables.addTo(footprint);
    String[] lookedUpAndSwept = footprint.toString().split("\"swept\"");
    assertTrue(lookedUpAndSwept[0].contains("\"one\"") && lookedUpAndSwept[0].contains("\"two\""));
    assertTrue(lookedUpAndSwept[1].contains("\"listed\""));
    assertTrue(lookedUpAndSwept[1].contains("\"bound\""));
    assertFalse(footprint.toString().contains("\"unused\""));
  }
}
