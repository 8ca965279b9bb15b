package luthier.agent.reach;

import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import luthier.agent.bytecode.ProbedClass;
import luthier.agent.jvm.AppCode;

/** Puts a probe into each block of the app's classes as they load, and tells which have run. */
public final class ReachedCode implements ClassFileTransformer {
  private static final ReachedCode INSTANCE = new ReachedCode();

  private final Probes probes = new Probes(ProbedClass.Grain.BLOCKS);
  private final Queue<Watched> classes = new ConcurrentLinkedQueue<>();
  private final BitSet reported = new BitSet();

  private static final class Watched {
    final String name;
    final int firstProbe;
    final int probes;

    Watched(String name, Probes.Probed probed) {
      this.name = name;
      firstProbe = probed.first;
      probes = probed.type.probes();
    }
  }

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
    Probes.Probed probed =
        AppCode.isJdk(name.replace('/', '.')) ? null : probes.addTo(loader, bytes);
    if (probed == null) {
      return null;
    }
    classes.add(new Watched(name, probed));
    return probed.type.bytes();
  }

  private List<String> takeNew() {
    List<String> lines = new ArrayList<>();
    for (Watched type : classes) {
      StringBuilder blocks = new StringBuilder();
      for (int block = 0; block < type.probes; block++) {
        int probe = type.firstProbe + block;
        if (Hits.ALL[probe] != 0 && !reported.get(probe)) {
          reported.set(probe);
          blocks.append(' ').append(block);
        }
      }
      if (blocks.length() > 0) {
        lines.add(type.name + blocks);
      }
    }
    return lines;
  }
}
