package luthier.agent.footprint;

import java.lang.instrument.ClassFileTransformer;
import java.lang.ref.SoftReference;
import java.net.URL;
import java.security.CodeSource;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.zip.CRC32;
import luthier.agent.bytecode.ProbedClass;
import luthier.agent.jvm.Sockets;
import luthier.agent.protocol.Json;
import luthier.agent.reach.Hits;
import luthier.agent.reach.Probes;
import luthier.agent.warm.WarmJvm;

/** Notes where each of the app's classes comes from, and which of its methods have run. */
final class LoadedClasses implements ClassFileTransformer {
  private final Probes probes = new Probes(ProbedClass.Grain.METHODS);
  private final Queue<Loaded> classes = new ConcurrentLinkedQueue<>();

  /** In a warm JVM, each launch's copy of a class gets the same probes. */
  private final Map<String, Loaded> probed = new ConcurrentHashMap<>();

  private volatile boolean anyOutlastTheLaunch;

  private static final class Loaded {
    final String name;
    final String source;
    final long checksum;
    volatile boolean isOfThisLaunch = true;
    SoftReference<byte[]> bytes;
    int firstProbe;
    List<Integer> missingProbes;

    /** Negative for a class that runs as it is. */
    int methods = -1;

    Loaded(String name, URL source, long checksum) {
      this.name = name;
      this.source = source == null ? null : source.toString();
      this.checksum = checksum;
    }

    String key() {
      return name + " " + checksum + " " + source;
    }

    void take(Probes.Probed probed) {
      firstProbe = probed.first;
      methods = probed.type.probes();
      missingProbes = probed.type.missingProbes();
      if (probed.type.lacksHooks()) {
        Tables.giveUp();
      }
    }

    void beginALaunch() {
      // An earlier launch's copy may still be called by the JDK, which only probes would show.
      isOfThisLaunch = methods < 0;
      Arrays.fill(Hits.ALL, firstProbe, firstProbe + Math.max(0, methods), (byte) 0);
    }

    /** Null if the launch has not used it. */
    Json json() {
      List<Integer> ran = new ArrayList<>();
      boolean isUsed = isOfThisLaunch;
      for (int method = 0; method < methods; method++) {
        boolean hasRun = Hits.ALL[firstProbe + method] != 0;
        isUsed |= hasRun;
        // A method without a probe may have run.
        if (hasRun || missingProbes.contains(firstProbe + method)) {
          ran.add(method);
        }
      }
      Json json = new Json().put("name", name).put("source", source).put("checksum", checksum);
      return isUsed ? json.put("ran", methods < 0 ? null : ran) : null;
    }
  }

  @Override
  public byte[] transform(
      ClassLoader loader, String name, Class<?> redefined, ProtectionDomain domain, byte[] bytes) {
    if (name == null || redefined != null || loader == null) {
      return null;
    }
    // A class with no source is generated, from what the launch has read.
    CodeSource source = domain == null ? null : domain.getCodeSource();
    URL location = source == null ? null : source.getLocation();
    if (source == null || (location != null && location.getProtocol().equals("jrt"))) {
      return null;
    }
    anyOutlastTheLaunch |= loader == ClassLoader.getSystemClassLoader();
    CRC32 checksum = new CRC32();
    checksum.update(bytes);
    Loaded loaded = new Loaded(name, location, checksum.getValue());
    String key = WarmJvm.isOn() ? loaded.key() : null;
    Loaded earlier = key == null ? null : probed.get(key);
    byte[] known = earlier == null || !probes.fit(loader) ? null : earlier.bytes.get();
    if (known != null) {
      earlier.isOfThisLaunch = true;
      return known;
    }
    Probes.Probed result = probes.addTo(loader, bytes);
    if (result != null) {
      loaded.take(result);
      if (key != null) {
        loaded.bytes = new SoftReference<>(result.type.bytes());
        probed.put(key, loaded);
      }
    }
    classes.add(loaded);
    return result == null ? null : result.type.bytes();
  }

  /** A warm JVM starts the app from a loader of its own, but the app may ask the system's too. */
  boolean anyOutlastTheLaunch() {
    return anyOutlastTheLaunch;
  }

  void beginALaunch() {
    classes.forEach(Loaded::beginALaunch);
  }

  /** Returns the names of the classes' files. */
  Set<String> addTo(Json footprint) {
    List<Json> all = new ArrayList<>();
    Set<String> files = new HashSet<>();
    for (Loaded loaded : classes) {
      Json json = loaded.json();
      if (json != null) {
        all.add(json);
        files.add(loaded.name + ".class");
      }
    }
    footprint.put("classes", all).put("uses_sockets", Sockets.wereUsed());
    return files;
  }
}
