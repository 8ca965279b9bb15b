package luthier.agent.warm;

import java.awt.Component;
import java.awt.Container;
import java.awt.EventQueue;
import java.awt.KeyEventDispatcher;
import java.awt.KeyEventPostProcessor;
import java.awt.KeyboardFocusManager;
import java.awt.Toolkit;
import java.awt.Window;
import java.awt.event.AWTEventListener;
import java.awt.event.AWTEventListenerProxy;
import java.beans.PropertyChangeListener;
import java.io.File;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Collections;
import java.util.EventListenerProxy;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.TimeZone;
import java.util.prefs.BackingStoreException;
import java.util.prefs.Preferences;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JFrame;
import javax.swing.JOptionPane;
import javax.swing.JPopupMenu;
import javax.swing.LookAndFeel;
import javax.swing.RepaintManager;
import javax.swing.Timer;
import javax.swing.ToolTipManager;
import javax.swing.UIManager;
import javax.swing.UnsupportedLookAndFeelException;
import javax.swing.plaf.metal.MetalLookAndFeel;
import javax.swing.plaf.metal.OceanTheme;
import luthier.agent.faults.UncaughtExceptions;
import luthier.agent.jvm.AppCode;
import luthier.agent.jvm.Threads;
import luthier.agent.platform.Platform;
import luthier.agent.protocol.Refusal;
import luthier.agent.swing.EventThread;
import luthier.agent.swing.NothingToPaste;
import luthier.agent.swing.Popups;
import luthier.agent.swing.SwingTimers;
import luthier.agent.swing.WindowStack;
import luthier.agent.swing.tray.Tray;

/** What the JDK keeps of an app that has run, and how to take it out. */
final class Leftovers {
  /** Closing a modal dialog lets its caller go on, perhaps to another one. */
  private static final int MOST_ROUNDS = 10;

  private static final long PATIENCE_MILLIS = 200;

  private final Properties properties = (Properties) System.getProperties().clone();
  private final Locale locale = Locale.getDefault();
  private final PrintStream out = System.out;
  private final PrintStream err = System.err;
  private final AppThreads threads = new AppThreads();

  void remove() {
    closeAllWindows();
    threads.end();
    // A worker that was interrupted is still told that it is done, and may show a dialog then.
    awaitWorkers();
    closeAllWindows();
    EventThread.run(Leftovers::forgetWindows);
    EventThread.run(Leftovers::removeListeners);
    forgetPreferences();
    System.setProperties((Properties) properties.clone());
    Locale.setDefault(locale);
    TimeZone.setDefault(null);
    System.setOut(out);
    System.setErr(err);
    Thread.setDefaultUncaughtExceptionHandler(null);
    UncaughtExceptions.watch();
  }

  private static void closeAllWindows() {
    for (int round = 0; round == 0 || WindowStack.anyDisplayable(); round++) {
      if (round == MOST_ROUNDS) {
        throw new Refusal("its windows do not close");
      }
      EventThread.run(Leftovers::closeWindows);
      EventThread.flush();
    }
  }

  private static void awaitWorkers() {
    long deadline = Threads.nowMillis() + PATIENCE_MILLIS;
    while (timers().anyMatch(SwingTimers::isOfWorkers) && Threads.nowMillis() < deadline) {
      Threads.pause(5);
    }
    EventThread.flush();
  }

  private static Stream<Timer> timers() {
    return SwingTimers.dueWithin(Long.MAX_VALUE).stream();
  }

  private static void closeWindows() {
    Popups.dismiss();
    Tray.clear();
    // If that of the workers were stopped, Swing would never start it again.
    timers().filter(timer -> !SwingTimers.isOfWorkers(timer)).forEach(Timer::stop);
    for (Window window : Window.getWindows()) {
      Arrays.stream(window.getWindowListeners())
          .filter(AppCode::owns)
          .forEach(window::removeWindowListener);
      if (window.isDisplayable()) {
        deafen(window);
        window.dispose();
      }
    }
  }

  /** AWT lists a window until it is collected, and apps look for their frames in that list. */
  private static void forgetWindows() {
    for (Window window : Window.getWindows()) {
      // Swing keeps this one, as the owner of the dialogs that have none.
      if (!window.getClass().getName().startsWith("javax.swing.SwingUtilities")) {
        call(Window.class, "removeFromWindowList", window);
      }
    }
  }

  private static void removeListeners() {
    Toolkit toolkit = Toolkit.getDefaultToolkit();
    for (AWTEventListener proxy : toolkit.getAWTEventListeners()) {
      if (AppCode.owns(((AWTEventListenerProxy) proxy).getListener())) {
        toolkit.removeAWTEventListener(proxy);
      }
    }
    KeyboardFocusManager focus = KeyboardFocusManager.getCurrentKeyboardFocusManager();
    for (PropertyChangeListener listener : focus.getPropertyChangeListeners()) {
      boolean isProxy = listener instanceof EventListenerProxy;
      if (AppCode.owns(isProxy ? ((EventListenerProxy<?>) listener).getListener() : listener)) {
        focus.removePropertyChangeListener(listener);
      }
    }
    for (Object one : apps(call(KeyboardFocusManager.class, "getKeyEventDispatchers", focus))) {
      focus.removeKeyEventDispatcher((KeyEventDispatcher) one);
    }
    for (Object one : apps(call(KeyboardFocusManager.class, "getKeyEventPostProcessors", focus))) {
      focus.removeKeyEventPostProcessor((KeyEventPostProcessor) one);
    }
    while (AppCode.owns(toolkit.getSystemEventQueue())) {
      call(EventQueue.class, "pop", toolkit.getSystemEventQueue());
    }
    // Each titled border listens too, and would complain while there is no look and feel.
    Arrays.stream(UIManager.getPropertyChangeListeners())
        .filter(it -> AppCode.owns(it) || it.getClass().getName().contains(".TitledBorder"))
        .forEach(UIManager::removePropertyChangeListener);
    toolkit.getSystemClipboard().setContents(new NothingToPaste(), null);
    Thread.currentThread().setUncaughtExceptionHandler(null);
  }

  /** An app that exits never sees its widgets taken down, so its listeners may not bear it. */
  private static void deafen(Component component) {
    Arrays.stream(component.getPropertyChangeListeners())
        .filter(AppCode::owns)
        .forEach(component::removePropertyChangeListener);
    if (component instanceof Container) {
      Arrays.stream(((Container) component).getComponents()).forEach(Leftovers::deafen);
    }
  }

  private static List<Object> apps(Object list) {
    return list == null ? Collections.emptyList() : AppCode.among(((List<?>) list).toArray());
  }

  private static Object call(Class<?> type, String name, Object target) {
    try {
      Method method = type.getDeclaredMethod(name);
      method.setAccessible(true);
      return method.invoke(target);
    } catch (ReflectiveOperationException e) {
      throw new Refusal("AWT cannot be reset: " + e);
    }
  }

  /** The host empties the home, but the JDK has its own copy of the preferences. */
  private void forgetPreferences() {
    File home = new File(properties.getProperty("user.home"));
    try {
      for (Preferences root : Platform.current().usedPreferences(home)) {
        forget(root);
      }
    } catch (BackingStoreException | IllegalStateException e) {
      throw new Refusal("its preferences cannot be reset: " + e);
    }
  }

  private static void forget(Preferences root) throws BackingStoreException {
    root.clear();
    for (String child : root.childrenNames()) {
      root.node(child).removeNode();
    }
  }

  /** On the event thread. Swing as it is before an app has chosen anything. */
  void resetSwing(ClassLoader app) {
    Thread.currentThread().setContextClassLoader(app);
    JFrame.setDefaultLookAndFeelDecorated(false);
    JDialog.setDefaultLookAndFeelDecorated(false);
    JComponent.setDefaultLocale(locale);
    JOptionPane.setRootFrame(null);
    JPopupMenu.setDefaultLightWeightPopupEnabled(true);
    ToolTipManager.sharedInstance().setEnabled(true);
    if (AppCode.owns(RepaintManager.currentManager((Component) null))) {
      RepaintManager.setCurrentManager(null);
    }
    try {
      // The old look and feel needs its defaults in order to uninstall itself.
      UIManager.setLookAndFeel((LookAndFeel) null);
      UIManager.getDefaults().clear();
      MetalLookAndFeel.setCurrentTheme(new OceanTheme());
      UIManager.setLookAndFeel(
          properties.getProperty("swing.defaultlaf", MetalLookAndFeel.class.getName()));
    } catch (ReflectiveOperationException | UnsupportedLookAndFeelException e) {
      throw new Refusal("its look and feel cannot be reset: " + e);
    }
  }
}
