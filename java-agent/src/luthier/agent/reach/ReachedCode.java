package luthier.agent.reach;

import java.io.IOException;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import luthier.agent.bytecode.ProbedClass;
import luthier.agent.jvm.AppCode;

/** Puts probes into the app's classes as they load, and tells which of them have run. */
public final class ReachedCode implements ClassFileTransformer {
  private static final ReachedCode INSTANCE = new ReachedCode();
  private static final String HITS = "luthier/agent/reach/Hits";

  private final Map<ClassLoader, Boolean> seesTheHits =
      Collections.synchronizedMap(new WeakHashMap<>());

  /** The classes with probes, and the number of the first probe after each. */
  private final List<String> classes = new ArrayList<>();

  private final List<Integer> ends = new ArrayList<>();
  private final BitSet reported = new BitSet();
  private int probes;

  private ReachedCode() {}

  public static void watch(Instrumentation instrumentation) {
    instrumentation.addTransformer(INSTANCE);
  }

  /**
   * For each class, its name and the blocks that have run for the first time since the last call.
   */
  public static List<String> take() {
    return INSTANCE.takeNew();
  }

  @Override
  public byte[] transform(
      ClassLoader loader, String name, Class<?> redefined, ProtectionDomain domain, byte[] bytes) {
    // A class with no source is generated, and may have another name in the next launch.
    boolean hasASource = domain != null && domain.getCodeSource() != null;
    if (loader == null || name == null || redefined != null || !hasASource) {
      return null;
    }
    return AppCode.isJdk(name.replace('/', '.')) || !seesTheHits(loader)
        ? null
        : probe(name, bytes);
  }

  /** A plug-in's loader may hide the boot class path from its classes. */
  private boolean seesTheHits(ClassLoader loader) {
    Boolean sees = seesTheHits.get(loader);
    if (sees == null) {
      try {
        sees = Class.forName(Hits.class.getName(), false, loader) == Hits.class;
      } catch (ClassNotFoundException | RuntimeException | LinkageError hidden) {
        sees = false;
      }
      seesTheHits.put(loader, sees);
    }
    return sees;
  }

  private synchronized byte[] probe(String name, byte[] bytes) {
    try {
      ProbedClass probed = new ProbedClass(bytes, HITS, "ALL", probes);
      if (probed.probes() == 0 || probes + probed.probes() > Hits.ALL.length) {
        return null;
      }
      probes += probed.probes();
      classes.add(name);
      ends.add(probes);
      return probed.bytes();
    } catch (IOException | RuntimeException classOfAnUnforeseenKind) {
      // It runs as it is, and guides no search.
      return null;
    }
  }

  private synchronized List<String> takeNew() {
    List<String> lines = new ArrayList<>();
    for (int position = 0, first = 0; position < classes.size(); first = ends.get(position++)) {
      StringBuilder blocks = new StringBuilder();
      for (int probe = first, end = ends.get(position); probe < end; probe++) {
        if (Hits.ALL[probe] != 0 && !reported.get(probe)) {
          reported.set(probe);
          blocks.append(' ').append(probe - first);
        }
      }
      if (blocks.length() > 0) {
        lines.add(classes.get(position) + blocks);
      }
    }
    return lines;
  }
}
