import static org.assertj.swing.core.matcher.JButtonMatcher.withText;
import static org.assertj.swing.data.TableCell.row;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.UUID;
import java.util.regex.Pattern;
import javax.swing.JFrame;
import javax.swing.JTextArea;
import org.assertj.swing.core.BasicRobot;
import org.assertj.swing.core.GenericTypeMatcher;
import org.assertj.swing.core.Robot;
import org.assertj.swing.edt.GuiActionRunner;
import org.assertj.swing.finder.WindowFinder;
import org.assertj.swing.fixture.FrameFixture;
import org.assertj.swing.fixture.JTextComponentFixture;
import org.assertj.swing.launcher.ApplicationLauncher;
import org.assertj.swing.timing.Pause;
import org.hsqldb.util.DatabaseManagerSwing;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Twenty tests of HSQLDB's database manager. LuthierManagerTest has the same. */
class AssertjManagerTest {
  private FrameFixture window;

  @BeforeEach
  void start() {
    Robot robot = BasicRobot.robotWithNewAwtHierarchy();
    String url = "jdbc:hsqldb:mem:" + UUID.randomUUID();
    ApplicationLauncher.application(DatabaseManagerSwing.class)
        .withArgs("--url", url, "--noexit")
        .start();
    window = WindowFinder.findFrame(JFrame.class).using(robot);
  }

  @AfterEach
  void stop() {
    window.cleanUp();
  }

  private JTextComponentFixture command() {
    return window.textBox(
        new GenericTypeMatcher<JTextArea>(JTextArea.class, true) {
          @Override
          protected boolean isMatching(JTextArea area) {
            return area.getRows() == 7;
          }
        });
  }

  /** The app works in the background, and a fixture does not wait for that. */
  private static void eventually(Runnable step) {
    for (int left = 100; ; left--) {
      try {
        step.run();
        return;
      } catch (AssertionError | RuntimeException notYet) {
        if (left == 0) {
          throw notYet;
        }
        Pause.pause(50);
      }
    }
  }

  private boolean isTicked(String... path) {
    return GuiActionRunner.execute(window.menuItemWithPath(path).target()::isSelected);
  }

  private void sql(String text) {
    command().selectAll().enterText(text);
    eventually(() -> window.button(withText("Execute SQL")).click());
  }

  @Test
  void showsAValue() {
    sql("values 7");
    eventually(() -> window.table().requireCellValue(row(0).column(0), "7"));
  }

  @Test
  void addsNumbers() {
    sql("values 2 + 3");
    eventually(() -> window.table().requireCellValue(row(0).column(0), "5"));
  }

  @Test
  void showsAText() {
    sql("values 'mill'");
    eventually(() -> window.table().requireCellValue(row(0).column(0), "mill"));
  }

  @Test
  void showsSeveralRows() {
    sql("values (1), (2), (3)");
    eventually(() -> window.table().requireRowCount(3));
  }

  @Test
  void showsSeveralColumns() {
    sql("values (1, 2)");
    eventually(() -> window.table().requireCellValue(row(0).column(1), "2"));
  }

  @Test
  void countsAnEmptyTable() {
    sql("create table t (n int)");
    sql("select count(*) from t");
    eventually(() -> window.table().requireCellValue(row(0).column(0), "0"));
  }

  @Test
  void countsAnInsert() {
    sql("create table t (n int)");
    sql("insert into t values 1, 2");
    eventually(() -> window.table().requireCellValue(row(0).column(0), "2"));
  }

  @Test
  void updatesARow() {
    sql("create table t (n int)");
    sql("insert into t values 1");
    sql("update t set n = 4");
    sql("table t");
    eventually(() -> window.table().requireCellValue(row(0).column(0), "4"));
  }

  @Test
  void rollsBack() {
    sql("create table t (n int)");
    window.menuItemWithPath("Options", "Autocommit mode").click();
    sql("insert into t values 1");
    sql("rollback");
    sql("select count(*) from t");
    eventually(() -> window.table().requireCellValue(row(0).column(0), "0"));
  }

  @Test
  void sortsByAColumn() {
    sql("values (3), (1), (2)");
    eventually(() -> window.table().tableHeader().clickColumn("C1"));
    eventually(() -> window.table().requireCellValue(row(0).column(0), "1"));
  }

  @Test
  void selectsARow() {
    sql("values (3), (1), (2)");
    eventually(() -> window.table().selectRows(1));
    window.table().requireSelectedRows(1);
  }

  @Test
  void clearsTheCommand() {
    sql("values 1");
    window.button(withText("Clear SQL")).click();
    command().requireEmpty();
  }

  @Test
  void hasNothingToExecuteAtFirst() {
    eventually(() -> window.button(withText("Execute SQL")).requireDisabled());
  }

  @Test
  void offersASelect() {
    window.menuItemWithPath("Command", "SELECT").click();
    command().requireText(Pattern.compile("(?s).*SELECT.*"));
  }

  @Test
  void offersAnInsert() {
    window.menuItemWithPath("Command", "INSERT").click();
    command().requireText(Pattern.compile("(?s).*INSERT INTO.*"));
  }

  @Test
  void offersANewTable() {
    window.menuItemWithPath("Command", "CREATE TABLE").click();
    command().requireText(Pattern.compile("(?s).*CREATE TABLE.*"));
  }

  @Test
  void turnsAutocommitOff() {
    window.menuItemWithPath("Options", "Autocommit mode").click();
    assertFalse(isTicked("Options", "Autocommit mode"));
  }

  @Test
  void showsRowCounts() {
    window.menuItemWithPath("View", "Show row counts").click();
    assertTrue(isTicked("View", "Show row counts"));
  }

  @Test
  void tellsOfItself() {
    window.menuItemWithPath("Help", "About").click();
    window.optionPane().requireTitle("About");
  }

  @Test
  void asksWhereToConnect() {
    window.menuItemWithPath("File", "Connect...").click();
    window.dialog().button(withText(Pattern.compile("\\s*Ok\\s*"))).requireEnabled();
  }
}
