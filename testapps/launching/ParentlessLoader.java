package launching;

import java.net.URL;
import java.net.URLClassLoader;

/** Loads its frame with a class loader that cannot see the class path, where an agent lives. */
public final class ParentlessLoader {
  public static void main(String[] args) throws ReflectiveOperationException {
    URL[] classes = {ParentlessLoader.class.getProtectionDomain().getCodeSource().getLocation()};
    ClassLoader loader = new URLClassLoader(classes, null);
    Thread.currentThread().setContextClassLoader(loader);
    loader
        .loadClass("launching.Plain")
        .getMethod("main", String[].class)
        .invoke(null, (Object) args);
  }
}
