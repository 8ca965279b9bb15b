package luthier.agent.reach;

import java.io.IOException;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import luthier.agent.bytecode.ProbedClass;

/** Puts probes into the app's classes, and shares out the elements of {@link Hits#ALL}. */
public final class Probes {
  private final ProbedClass.Grain grain;
  private final Map<ClassLoader, Boolean> seesTheHits =
      Collections.synchronizedMap(new WeakHashMap<>());
  private int count;

  /** A class whose probes have the numbers from {@code first} on. */
  public static final class Probed {
    public final int first;
    public final ProbedClass type;

    private Probed(int first, ProbedClass type) {
      this.first = first;
      this.type = type;
    }
  }

  public Probes(ProbedClass.Grain grain) {
    this.grain = grain;
  }

  /** Null if the class has to run as it is. */
  public Probed addTo(ClassLoader loader, byte[] bytes) {
    return fit(loader) ? probe(bytes) : null;
  }

  /** Whether its classes can have probes. A plug-in's loader may hide the boot class path. */
  public boolean fit(ClassLoader loader) {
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

  private synchronized Probed probe(byte[] bytes) {
    try {
      Probed probed = new Probed(count, new ProbedClass(bytes, grain, count));
      if (count + probed.type.probes() > Hits.ALL.length) {
        return null;
      }
      count += probed.type.probes();
      return probed;
    } catch (IOException | RuntimeException classOfAnUnforeseenKind) {
      return null;
    }
  }
}
