package luthier.agent.swing.snapshot;

import java.awt.Component;
import java.awt.Window;
import java.util.ArrayList;
import java.util.List;
import luthier.agent.protocol.Json;
import luthier.agent.protocol.Refusal;
import luthier.agent.swing.SwingInternals;
import luthier.agent.swing.drivers.Driver;
import luthier.agent.swing.drivers.ReadBack;
import luthier.agent.text.Texts;

/** One entry of a snapshot: a widget, a part of one such as a tab, a label, or a group. */
public final class Node extends Json {
  /** A component, or an item of a native menu. */
  public final Object widget;

  public final Driver driver;
  public final Window window;
  public final int index;

  /** Whether it is inside a menu or popup, which must then stay open for it. */
  public final boolean inMenu;

  /** What the driver needs to find the part again. */
  public Object part;

  /** Set by an action that gave the widget a value. */
  public volatile ReadBack readBack = ReadBack.NOTHING;

  private final boolean holdsMenu;
  private final List<String> actions = new ArrayList<>();
  private final List<String> sizeless = new ArrayList<>();

  Node(int index, Node parent, String role, Object widget, Driver driver) {
    this.index = index;
    this.widget = widget;
    this.driver = driver;
    window = parent == null ? (Window) widget : parent.window;
    inMenu = parent != null && (parent.inMenu || parent.holdsMenu);
    holdsMenu = role.equals("menu") || role.equals("popup");
    put("role", role).put("parent", parent == null ? null : parent.index);
  }

  /** Adds what a person can do with it. The first is its usual action. */
  public Node offer(String action) {
    if (!actions.contains(action)) {
      actions.add(action);
      put("actions", actions);
    }
    return this;
  }

  /** Notes a widget in this one that has no node, because it has no size. */
  void noteSizeless(String name) {
    if (!name.isEmpty()) {
      sizeless.add(name);
      put("sizeless", sizeless);
    }
  }

  public boolean offers(String action) {
    return actions.contains(action);
  }

  /** Null if it cannot be operated. */
  public String usualAction() {
    return actions.isEmpty() ? null : actions.get(0);
  }

  public Node caption(String text) {
    put("caption", Texts.plain(text));
    return this;
  }

  /** On the event thread. The GUI may have moved on since the snapshot. */
  public void requireReachable() {
    if (!window.isShowing() || SwingInternals.blocker(window) != null) {
      throw new Refusal("its window has just been closed or covered");
    }
    if (widget instanceof Component) {
      Component component = (Component) widget;
      if (!component.isShowing() || !component.isEnabled()) {
        throw new Refusal("it has just been hidden or disabled");
      }
    }
  }
}
