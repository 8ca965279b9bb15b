import java.awt.Component;
import java.awt.Container;
import java.awt.Window;
import java.util.function.Predicate;
import javax.swing.AbstractButton;
import javax.swing.JButton;
import javax.swing.JDialog;
import javax.swing.JFrame;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.text.JTextComponent;
import org.assertj.swing.core.BasicRobot;
import org.assertj.swing.core.GenericTypeMatcher;
import org.assertj.swing.core.Robot;
import org.assertj.swing.finder.WindowFinder;
import org.assertj.swing.fixture.JTextComponentFixture;

/** AssertJ-Swing as it comes. */
final class AssertJ extends Peer {
  private final Robot robot = BasicRobot.robotWithCurrentAwtHierarchy();

  private static <T extends Component> GenericTypeMatcher<T> showing(
      Class<T> type, Predicate<T> fits) {
    return new GenericTypeMatcher<T>(type, true) {
      @Override
      protected boolean isMatching(T component) {
        return fits.test(component);
      }
    };
  }

  private <T extends AbstractButton> void click(Container window, Class<T> type, String caption) {
    robot.click(
        robot
            .finder()
            .find(window, showing(type, b -> caption.equals(String.valueOf(b.getText()).trim()))));
  }

  @Override
  JFrame mainWindow() {
    return (JFrame) WindowFinder.findFrame(showing(JFrame.class, f -> true)).using(robot).target();
  }

  @Override
  Window dialog() {
    return WindowFinder.findDialog(showing(JDialog.class, d -> true)).using(robot).target();
  }

  @Override
  void openMenu(Container window, String caption) {
    click(window, JMenu.class, caption);
  }

  @Override
  void clickItem(Container window, String caption, boolean opensDialog) {
    click(window, JMenuItem.class, caption);
  }

  @Override
  void clickButton(Container window, String caption) {
    click(window, JButton.class, caption);
  }

  @Override
  void type(Container window, String text) {
    JTextComponent field =
        robot.finder().findAll(window, showing(JTextComponent.class, t -> true)).iterator().next();
    new JTextComponentFixture(robot, field).selectAll().enterText(text);
  }
}
