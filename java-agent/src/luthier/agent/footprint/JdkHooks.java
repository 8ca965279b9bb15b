package luthier.agent.footprint;

import java.io.IOException;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.UnmodifiableClassException;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import luthier.agent.bytecode.EntryHook;
import luthier.agent.jvm.JdkAccess;

/** Puts hooks where the JDK touches files, archives, resource bundles, native code and programs. */
final class JdkHooks implements ClassFileTransformer {
  private static final String FILE = "java/io/File";
  private static final String FILES = "java/nio/file/Files";
  private static final String ZIP = "java/util/zip/ZipFile";
  private static final String JAR = "java/util/jar/JarFile";

  private static final EntryHook[] HOOKS = {
    hook("java/io/FileInputStream", "open", "Uses.reads", 1),
    hook("java/io/RandomAccessFile", "open", "Uses.opensForRandomAccess", 1),
    hook(FILE, "exists isFile isDirectory canRead", "Uses.looksFor", 0),
    hook(FILE, "length", "Uses.measures", 0),
    hook(FILE, "list listFiles", "Uses.lists", 0),
    // Every method of Files asks for the path's provider.
    hook(FILES, "provider", "Uses.looksFor", 0),
    hook(FILES, "size readAttributes", "Uses.measures", 0),
    hook(FILES, "newInputStream copy", "Uses.reads", 0),
    hook(FILES, "newByteChannel(Ljava/nio/file/Path;Ljava/util/Set;", "Uses.reads", 0),
    hook(FILES, "newDirectoryStream", "Uses.lists", 0),
    hook("java/nio/channels/FileChannel", "open", "Uses.reads", 0),
    hook("java/nio/channels/AsynchronousFileChannel", "open", "Uses.reads", 0),
    hook(ZIP, "getEntry(Ljava/lang/String;", "Uses.looksForEntry", 0, 1),
    hook(ZIP, "getInputStream", "Uses.readsZipEntry", 0, 1),
    hook(ZIP, "entries stream", "Uses.listsEntries", 0),
    hook(JAR, "getInputStream", "Uses.readsJarEntry", 0, 1),
    hook(JAR, "entries stream versionedStream", "Uses.listsEntries", 0),
    hook("java/util/ResourceBundle", "getObject", "Tables.looksUp", 0, 1),
    hook("java/lang/Runtime", "load0 loadLibrary0", "Uses.loadsLibrary", 1),
    hook("java/lang/ProcessImpl", "start", "Uses.startsAProgram", 0),
  };

  private final Map<String, List<EntryHook>> byClass = new LinkedHashMap<>();

  private JdkHooks() {
    for (EntryHook hook : HOOKS) {
      byClass.putIfAbsent(hook.owner, new ArrayList<>());
      byClass.get(hook.owner).add(hook);
    }
  }

  private static EntryHook hook(String owner, String names, String hook, int... variables) {
    return new EntryHook(owner, names, "footprint/" + hook, variables);
  }

  static void add() throws ClassNotFoundException, UnmodifiableClassException {
    JdkHooks hooks = new JdkHooks();
    List<Class<?>> classes = new ArrayList<>();
    for (String name : hooks.byClass.keySet()) {
      classes.add(Class.forName(name.replace('/', '.'), false, null));
    }
    JdkAccess.rewrite(hooks, classes.toArray(new Class<?>[0]));
  }

  @Override
  public byte[] transform(
      ClassLoader loader, String name, Class<?> redefined, ProtectionDomain domain, byte[] bytes) {
    List<EntryHook> hooks = loader == null ? byClass.get(name) : null;
    try {
      return hooks == null ? null : EntryHook.addAll(hooks, bytes);
    } catch (IOException | RuntimeException e) {
      Uses.giveUp("Luthier cannot trace " + name + " on this Java: " + e.getMessage());
      return null;
    }
  }
}
