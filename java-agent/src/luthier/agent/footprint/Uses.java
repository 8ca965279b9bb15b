package luthier.agent.footprint;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.jar.JarFile;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import luthier.agent.protocol.Json;

/**
 * What the hooks in the JDK and in the app's code call. They run in the middle of loading classes,
 * so they load none, take no lock of the app's, and leave all paths as they are given.
 */
public final class Uses {
  private static final String MANIFEST = "META-INF/MANIFEST.MF";

  /** An app that touches more has its footprint given up, and not its memory filled. */
  private static final int MOST_USES = 1_000_000;

  /** By the name of the archive, or by "" for the file system. */
  private static final Map<String, Storage> STORAGES = new ConcurrentHashMap<>();

  private static final Set<String> VARIABLES = ConcurrentHashMap.newKeySet();
  private static final Set<String> PROGRAMS = ConcurrentHashMap.newKeySet();
  private static final Set<String> REFLECTED_ON = ConcurrentHashMap.newKeySet();
  private static final AtomicInteger COUNT = new AtomicInteger();

  /** Set while a thread's uses are the agent's own. It gets where it looks for the class path. */
  private static final ThreadLocal<List<String>> SEARCHED = new ThreadLocal<>();

  private static volatile boolean readsAllVariables;
  private static volatile boolean readsManifest;

  /** Why the footprint is incomplete, or null. */
  private static volatile String untraced;

  /** The file system, or one archive. */
  private static final class Storage {
    final Set<String> soughtFor = ConcurrentHashMap.newKeySet();
    final Set<String> listed = ConcurrentHashMap.newKeySet();
    final Set<String> measured = ConcurrentHashMap.newKeySet();

    /** What earlier launches in this JVM have read. */
    final Set<String> readEarlier = ConcurrentHashMap.newKeySet();

    /** With whether that was done more than once. */
    final Map<String, Boolean> read = new ConcurrentHashMap<>();

    void add(Set<String> set, String name) {
      if (hasRoom() && set.add(name)) {
        COUNT.incrementAndGet();
      }
    }

    void read(String name) {
      if (hasRoom() && read.putIfAbsent(name, false) != null) {
        read.put(name, true);
      } else {
        COUNT.incrementAndGet();
      }
    }

    /** The JDK may have kept an image or a font, but the next launch loads its classes anew. */
    void beginALaunch() {
      readEarlier.addAll(read.keySet());
      read.clear();
      for (Set<String> names : Arrays.asList(soughtFor, measured, readEarlier)) {
        names.removeIf(name -> name.endsWith(".class"));
      }
      COUNT.addAndGet(soughtFor.size() + listed.size() + measured.size() + readEarlier.size());
    }

    Map<String, Boolean> allThatIsRead() {
      Map<String, Boolean> all = new HashMap<>();
      for (String name : readEarlier) {
        all.put(name, false);
      }
      all.putAll(read);
      return all;
    }
  }

  private Uses() {}

  /** Loads all that the hooks need. */
  static void prepare() {
    storage("");
    SEARCHED.get();
    nameOf("");
  }

  static void beginALaunch() {
    COUNT.set(0);
    STORAGES.values().forEach(Storage::beginALaunch);
    VARIABLES.clear();
    PROGRAMS.clear();
    REFLECTED_ON.clear();
    readsAllVariables = false;
    readsManifest = false;
  }

  static void giveUp(String why) {
    if (untraced == null) {
      untraced = why;
    }
  }

  private static boolean hasRoom() {
    boolean isFull = COUNT.get() >= MOST_USES;
    if (isFull) {
      giveUp("the app uses more than a million files");
    }
    return !isFull;
  }

  private static Storage storage(String archive) {
    Storage known = STORAGES.get(archive);
    if (known == null) {
      STORAGES.putIfAbsent(archive, new Storage());
      known = STORAGES.get(archive);
    }
    return known;
  }

  /** Null for what is no file of this machine, such as a stream or a path inside an archive. */
  private static String nameOf(Object file) {
    if (file instanceof File) {
      return ((File) file).getPath();
    }
    boolean isLocal = file instanceof Path && file.getClass().getName().startsWith("sun.nio.fs.");
    return isLocal || file instanceof String ? file.toString() : null;
  }

  public static void looksFor(Object file) {
    String name = nameOf(file);
    if (name != null) {
      seek("", name);
    }
  }

  public static void measures(Object file) {
    looksFor(file);
    String name = nameOf(file);
    if (name != null && SEARCHED.get() == null) {
      Storage files = storage("");
      files.add(files.measured, name);
    }
  }

  public static void looksForEntry(Object archive, Object name) {
    if (name instanceof String) {
      seek(((ZipFile) archive).getName(), (String) name);
    }
  }

  private static void seek(String archive, String name) {
    List<String> searched = SEARCHED.get();
    if (searched == null) {
      Storage storage = storage(archive);
      storage.add(storage.soughtFor, name);
    } else if (name.endsWith(Inventory.NO_SUCH_RESOURCE)) {
      searched.add(archive.isEmpty() ? new File(name).getParent() : archive);
    }
  }

  /** The archives and folders in which a loader looks for a resource, in their order. */
  static List<String> searchPathOf(ClassLoader loader) {
    beginTheAgentsOwn();
    List<String> searched = SEARCHED.get();
    loader.getResource(Inventory.NO_SUCH_RESOURCE);
    endTheAgentsOwn();
    return searched;
  }

  public static void beginTheAgentsOwn() {
    SEARCHED.set(new ArrayList<>());
  }

  public static void endTheAgentsOwn() {
    SEARCHED.remove();
  }

  public static void lists(Object folder) {
    String name = nameOf(folder);
    if (name != null) {
      Storage files = storage("");
      files.add(files.listed, name);
    }
  }

  /** The JDK lists a jar to check the index in it, which is nothing that the app sees. */
  public static void listsEntries(Object archive) {
    if (!isCalledFrom(".URLClassPath$JarLoader")) {
      Storage entries = storage(((ZipFile) archive).getName());
      entries.add(entries.listed, "");
    }
  }

  /** That is also how the JDK opens an archive, of which it then reads only some entries. */
  public static void opensForRandomAccess(Object file) {
    if (!isCalledFrom("java.util.zip.ZipFile")) {
      reads(file);
    }
  }

  private static boolean isCalledFrom(String partOfAClassName) {
    for (StackTraceElement caller : new Throwable().getStackTrace()) {
      if (caller.getClassName().contains(partOfAClassName)) {
        return true;
      }
    }
    return false;
  }

  public static void reads(Object file) {
    String name = nameOf(file);
    if (name != null && SEARCHED.get() == null) {
      storage("").read(name);
    }
  }

  /** A jar reads its own manifest this way, and anything else by way of {@link #readsJarEntry}. */
  public static void readsZipEntry(Object archive, Object entry) {
    if (!(archive instanceof JarFile)) {
      readsJarEntry(archive, entry);
    }
  }

  public static void readsJarEntry(Object archive, Object entry) {
    if (entry instanceof ZipEntry && SEARCHED.get() == null) {
      storage(((ZipFile) archive).getName()).read(((ZipEntry) entry).getName());
    }
  }

  public static void readsManifest() {
    readsManifest = true;
  }

  public static void readsVariable(Object name) {
    if (name != null) {
      VARIABLES.add(name.toString());
    }
  }

  public static void readsAllVariables() {
    readsAllVariables = true;
  }

  public static void reflectsOn(Object type) {
    if (type != null) {
      REFLECTED_ON.add(((Class<?>) type).getName().replace('.', '/'));
    }
  }

  public static void loadsLibrary(Object caller) {
    ClassLoader loader = caller == null ? null : ((Class<?>) caller).getClassLoader();
    if (loader != null && loader != ClassLoader.getSystemClassLoader().getParent()) {
      linksNativeCode();
    }
  }

  /** The JDK starts a shell to look for printers, which are the system's as its fonts are. */
  public static void startsAProgram(Object command) {
    for (StackTraceElement caller : new Throwable().getStackTrace()) {
      String name = caller.getClassName();
      if (name.startsWith("sun.print.")) {
        return;
      } else if (!name.startsWith("java.lang.") && !name.equals(Uses.class.getName())) {
        break;
      }
    }
    PROGRAMS.add(((String[]) command)[0]);
  }

  public static void linksNativeCode() {
    giveUp("the app uses native code");
  }

  /** The classes that were defined are told of by themselves, and are most of what was sought. */
  static void addTo(Json footprint, Set<String> classFiles) {
    List<Json> storages = new ArrayList<>();
    for (Map.Entry<String, Storage> entry : STORAGES.entrySet()) {
      Storage storage = entry.getValue();
      List<String> soughtFor = new ArrayList<>();
      for (String name : storage.soughtFor) {
        if (!classFiles.contains(name) && !name.equals(MANIFEST)) {
          soughtFor.add(name);
        }
      }
      storages.add(
          new Json()
              .put("archive", entry.getKey())
              .put("sought_for", soughtFor)
              .put("listed", storage.listed)
              .put("measured", storage.measured)
              .put("read", storage.allThatIsRead()));
    }
    footprint
        .put("storages", storages)
        .put("variables", VARIABLES)
        .put("programs", PROGRAMS)
        .put("reads_all_variables", readsAllVariables)
        .put("reads_a_manifest", readsManifest)
        .put("reflected_on", REFLECTED_ON)
        .put("untraced", untraced);
  }
}
