import java.awt.Container;
import java.awt.Window;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import javax.swing.JFrame;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import org.netbeans.jemmy.JemmyProperties;
import org.netbeans.jemmy.TestOut;
import org.netbeans.jemmy.Timeouts;
import org.netbeans.jemmy.operators.ContainerOperator;
import org.netbeans.jemmy.operators.JButtonOperator;
import org.netbeans.jemmy.operators.JDialogOperator;
import org.netbeans.jemmy.operators.JFrameOperator;
import org.netbeans.jemmy.operators.JMenuItemOperator;
import org.netbeans.jemmy.operators.JMenuOperator;
import org.netbeans.jemmy.operators.JTextComponentOperator;

/** Jemmy at its fastest: events go straight to the queue, and every pause is taken out. */
final class Jemmy extends Peer {
  private JMenu menu;

  Jemmy() {
    JemmyProperties.setCurrentOutput(TestOut.getNullOutput());
    JemmyProperties.setCurrentDispatchingModel(
        JemmyProperties.QUEUE_MODEL_MASK | JemmyProperties.SHORTCUT_MODEL_MASK);
    Timeouts timeouts = JemmyProperties.getCurrentTimeouts();
    List<String> pauses = new ArrayList<>();
    Collections.addAll(
        pauses,
        "ComponentOperator.MouseClickTimeout",
        "ComponentOperator.PushKeyTimeout",
        "AbstractButtonOperator.PushButtonTimeout",
        "JTextComponentOperator.BetweenKeysTimeout",
        "JTextComponentOperator.PushKeyTimeout",
        "JMenuOperator.WaitBeforePopupTimeout",
        "JMenuItemOperator.PushMenuTimeout",
        "Waiter.AfterWaitingTime",
        "WindowWaiter.AfterWindowTimeout",
        "FrameWaiter.AfterFrameTimeout",
        "DialogWaiter.AfterDialogTimeout");
    pauses.forEach(name -> timeouts.setTimeout(name, 0));
    timeouts.setTimeout("Waiter.TimeDelta", 1);
    timeouts.setTimeout("QueueTool.QueueCheckingDelta", 1);
  }

  @Override
  JFrame mainWindow() {
    return (JFrame) new JFrameOperator().getSource();
  }

  @Override
  Window dialog() {
    return (Window) new JDialogOperator().getSource();
  }

  @Override
  void openMenu(Container window, String caption) {
    JMenuOperator operator = new JMenuOperator(new ContainerOperator(window), caption);
    operator.clickMouse();
    menu = (JMenu) operator.getSource();
  }

  @Override
  void clickItem(Container window, String caption, boolean opensDialog) {
    JMenuItem item = JMenuItemOperator.waitJMenuItem(menu.getPopupMenu(), caption, false, true);
    if (opensDialog) {
      new JMenuItemOperator(item).pushNoBlock();
    } else {
      new JMenuItemOperator(item).push();
    }
  }

  @Override
  void clickButton(Container window, String caption) {
    new JButtonOperator(new ContainerOperator(window), caption).push();
  }

  @Override
  void type(Container window, String text) {
    JTextComponentOperator field = new JTextComponentOperator(new ContainerOperator(window));
    field.selectAll();
    text.chars().forEach(letter -> field.typeKey((char) letter));
  }
}
