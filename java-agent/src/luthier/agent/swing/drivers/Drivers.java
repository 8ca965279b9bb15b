package luthier.agent.swing.drivers;

import java.awt.Component;
import java.util.Arrays;
import java.util.List;
import luthier.agent.swing.snapshot.Node;
import luthier.agent.swing.snapshot.Snapshot;

/** The list of drivers. A new one goes before any that would take its widgets for their own. */
public final class Drivers {
  /** The first that knows a component describes it. */
  private static final List<Driver> DRIVERS =
      Arrays.asList(
          new UserDrivers(),
          new ChooserDriver(),
          new InternalFrameDriver(),
          new MenuDriver(),
          new ButtonDriver(),
          new ComboDriver(),
          new RangeDriver(),
          new TextDriver(),
          new ListDriver(),
          new TableDriver(),
          new TreeDriver(),
          new TabDriver(),
          new AwtDriver(),
          new CustomDriver());

  private Drivers() {}

  /** On the event thread. Has a driver add a component, and says whether any knew it. */
  public static boolean describe(Component component, Node parent, Snapshot snapshot) {
    for (Driver driver : DRIVERS) {
      if (driver.describe(component, parent, snapshot)) {
        return true;
      }
    }
    return false;
  }
}
