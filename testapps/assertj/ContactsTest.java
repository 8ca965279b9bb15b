package assertj;

import static org.assertj.swing.data.TableCell.row;

import org.assertj.swing.edt.GuiActionRunner;
import org.assertj.swing.fixture.DialogFixture;
import org.assertj.swing.fixture.FrameFixture;
import org.junit.After;
import org.junit.Before;
import org.junit.Test;
import recording.Contacts;

/** The kind of suite that a team has before it meets Luthier. */
public class ContactsTest {
  private FrameFixture window;

  @Before
  public void open() {
    window = new FrameFixture(GuiActionRunner.execute(Contacts::open));
    window.show();
  }

  @After
  public void close() {
    window.cleanUp();
  }

  @Test
  public void adds() {
    window.menuItemWithPath("Contact", "Add...").click();
    DialogFixture dialog = window.dialog();
    dialog.textBox("name").enterText("mill");
    dialog.button("ok").click();
    window.table().requireRowCount(3);
  }

  @Test
  public void removes() {
    window.table().selectRows(1).showPopupMenuAt(row(1).column(0)).menuItem("remove").click();
    window.table().requireRowCount(1);
  }
}
