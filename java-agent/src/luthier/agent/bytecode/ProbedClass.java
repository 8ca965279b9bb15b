package luthier.agent.bytecode;

import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** A class with probes, each of which sets its own element of {@code Hits.ALL} when it runs. */
public final class ProbedClass {
  private static final ClassFile.Call HITS =
      new ClassFile.Call("luthier/agent/reach/Hits", "ALL", "[B");

  /** Where the probes are. */
  public enum Grain {
    /** At the start of each block. A method that has no room for them gets none. */
    BLOCKS,
    /** At the start of each method, in their order. The class also has the {@link CallHooks}. */
    METHODS
  }

  private final EditedClass edited;
  private final CallHooks hooks;
  private final int firstProbe;
  private final byte[] bytes;
  private final List<Integer> missingProbes = new ArrayList<>();
  private boolean lacksHooks;
  private int probes;

  /** The probes are numbered from {@code firstProbe}. */
  public ProbedClass(byte[] original, Grain grain, int firstProbe) throws IOException {
    this.firstProbe = firstProbe;
    edited = new EditedClass(original);
    hooks = new CallHooks(edited);
    // No lambda, as the first one would make every class of the JDK's that it needs load here.
    bytes =
        edited.write(
            new EditedClass.Plan() {
              @Override
              public void insertInto(EditedCode code, ClassFile.Body method) throws IOException {
                if (grain == Grain.BLOCKS) {
                  probeTheBlocks(code);
                } else {
                  probeTheMethod(code);
                }
              }
            });
  }

  public int probes() {
    return probes;
  }

  public byte[] bytes() {
    return bytes;
  }

  /** The numbers of the methods' probes for which there was no room. */
  public List<Integer> missingProbes() {
    return missingProbes;
  }

  /** Whether such a method also makes a call that should have a hook. */
  public boolean lacksHooks() {
    return lacksHooks;
  }

  private void probeTheBlocks(EditedCode code) throws IOException {
    BitSet blocks = code.blocks();
    if (code.hasRoomFor(blocks.cardinality() * EditedCode.PROBE_BYTES)) {
      for (int at = blocks.nextSetBit(0); at >= 0; at = blocks.nextSetBit(at + 1)) {
        code.insert(at, edited.probe(HITS, firstProbe + probes++));
      }
    }
  }

  private void probeTheMethod(EditedCode code) throws IOException {
    int number = firstProbe + probes++;
    code.insert(0, edited.probe(HITS, number));
    boolean hasHooks = hooks.insertInto(code);
    if (!code.hasRoomFor(0)) {
      code.takeBackAll();
      missingProbes.add(number);
      lacksHooks |= hasHooks;
    }
  }
}
