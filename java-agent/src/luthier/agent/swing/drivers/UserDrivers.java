package luthier.agent.swing.drivers;

import java.awt.Component;
import java.awt.Rectangle;
import java.io.File;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import luthier.agent.jvm.AppCode;
import luthier.agent.protocol.Action;
import luthier.agent.protocol.NodeField;
import luthier.agent.protocol.Refusal;
import luthier.agent.protocol.Role;
import luthier.agent.swing.snapshot.Node;
import luthier.agent.swing.snapshot.Snapshot;

/**
 * Drivers that the user wrote for components that paint their own controls. Each is a {@code
 * Function<Component, Map<String, Rectangle>>} that names the parts to click, so it compiles
 * against the JDK and the app alone.
 */
public final class UserDrivers implements Driver {
  private static final Map<String, URL> CLASS_PATHS = new LinkedHashMap<>();
  private static final Map<ClassLoader, List<Function<Component, ?>>> LOADED = new HashMap<>();

  public static synchronized void add(String className, String classPath) {
    try {
      CLASS_PATHS.put(className, new File(classPath).toURI().toURL());
    } catch (MalformedURLException e) {
      throw new IllegalArgumentException(e);
    }
  }

  /** Under the component's own loader, so that a driver sees the app's classes. */
  @SuppressWarnings("unchecked") // A driver of another type fails on its first call, by name.
  private static List<Function<Component, ?>> load(ClassLoader app) {
    List<Function<Component, ?>> drivers = new ArrayList<>();
    for (Map.Entry<String, URL> driver : CLASS_PATHS.entrySet()) {
      try {
        Class<?> type =
            new URLClassLoader(new URL[] {driver.getValue()}, app).loadClass(driver.getKey());
        drivers.add((Function<Component, ?>) type.getConstructor().newInstance());
      } catch (ReflectiveOperationException | ClassCastException e) {
        throw new IllegalStateException("cannot load the driver " + driver.getKey() + ": " + e);
      }
    }
    return drivers;
  }

  private static synchronized Map<?, ?> parts(Component component) {
    if (CLASS_PATHS.isEmpty() || !AppCode.owns(component)) {
      return null;
    }
    ClassLoader app = component.getClass().getClassLoader();
    for (Function<Component, ?> driver : LOADED.computeIfAbsent(app, UserDrivers::load)) {
      Object parts = driver.apply(component);
      if (parts != null) {
        return (Map<?, ?>) parts;
      }
    }
    return null;
  }

  @Override
  public boolean describe(Component component, Node parent, Snapshot snapshot) {
    Map<?, ?> parts = parts(component);
    if (parts == null) {
      return false;
    }
    Node whole = snapshot.add(parent, Role.GROUP, component, null);
    whole.put(NodeField.CONTENT_CLASS, component.getClass().getName());
    for (Object name : parts.keySet()) {
      Node node = snapshot.addPart(whole, Role.PART, component, this).caption(name.toString());
      node.put(NodeField.CLASS, component.getClass().getName())
          .put(NodeField.DISABLED, !component.isEnabled());
      node.offer(Action.CLICK).part = name;
    }
    return true;
  }

  @Override
  public Rectangle area(Node node, String value) {
    Map<?, ?> parts = parts((Component) node.widget);
    if (parts == null || !parts.containsKey(node.part)) {
      throw new Refusal("the part has just gone");
    }
    return (Rectangle) parts.get(node.part);
  }
}
