package luthier.agent.footprint;

import java.lang.instrument.ClassFileTransformer;
import java.net.URL;
import java.security.CodeSource;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.zip.CRC32;
import luthier.agent.bytecode.ProbedClass;
import luthier.agent.protocol.Json;
import luthier.agent.reach.Hits;
import luthier.agent.reach.Probes;

/** Notes where each of the app's classes comes from, and which of its methods have run. */
final class LoadedClasses implements ClassFileTransformer {
  private final Probes probes = new Probes(ProbedClass.Grain.METHODS);
  private final Queue<Loaded> classes = new ConcurrentLinkedQueue<>();
  private volatile boolean usesSockets;

  private static final class Loaded {
    String name;
    URL source;
    long checksum;
    int firstProbe;

    /** Negative for a class that runs as it is. */
    int methods = -1;

    Json json() {
      List<Integer> ran = new ArrayList<>();
      for (int method = 0; method < methods; method++) {
        if (Hits.ALL[firstProbe + method] != 0) {
          ran.add(method);
        }
      }
      return new Json()
          .put("name", name)
          .put("source", source == null ? null : source.toString())
          .put("checksum", checksum)
          .put("ran", methods < 0 ? null : ran);
    }
  }

  @Override
  public byte[] transform(
      ClassLoader loader, String name, Class<?> redefined, ProtectionDomain domain, byte[] bytes) {
    if (name == null || redefined != null) {
      return null;
    } else if (loader == null) {
      noteClassOfTheJdk(name);
      return null;
    }
    // A class with no source is generated, from what the launch has read.
    CodeSource source = domain == null ? null : domain.getCodeSource();
    URL location = source == null ? null : source.getLocation();
    if (source == null || (location != null && location.getProtocol().equals("jrt"))) {
      return null;
    }
    Loaded loaded = new Loaded();
    CRC32 checksum = new CRC32();
    checksum.update(bytes);
    loaded.name = name;
    loaded.source = location;
    loaded.checksum = checksum.getValue();
    Probes.Probed probed = probes.addTo(loader, bytes);
    if (probed != null) {
      loaded.firstProbe = probed.first;
      loaded.methods = probed.type.probes();
      // A method without a probe may have run.
      for (int probe : probed.type.missingProbes()) {
        Hits.ALL[probe] = 1;
      }
      if (probed.type.lacksHooks()) {
        Tables.giveUp();
      }
    }
    classes.add(loaded);
    return probed == null ? null : probed.type.bytes();
  }

  /** The JDK loads these only to use them. */
  private void noteClassOfTheJdk(String name) {
    switch (name) {
      case "java/net/SocketImpl":
      case "java/net/DatagramSocket":
      case "sun/nio/ch/SocketChannelImpl":
      case "sun/nio/ch/ServerSocketChannelImpl":
      case "sun/nio/ch/DatagramChannelImpl":
      case "sun/nio/ch/AsynchronousSocketChannelImpl":
        usesSockets = true;
        break;
      default:
    }
  }

  /** Returns the names of the classes' files. */
  Set<String> addTo(Json footprint) {
    List<Json> all = new ArrayList<>();
    Set<String> files = new HashSet<>();
    for (Loaded loaded : classes) {
      all.add(loaded.json());
      files.add(loaded.name + ".class");
    }
    footprint.put("classes", all).put("uses_sockets", usesSockets);
    return files;
  }
}
