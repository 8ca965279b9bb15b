package luthier.agent.swing;

import static org.junit.jupiter.api.Assertions.assertEquals;

import javax.swing.ImageIcon;
import javax.swing.JCheckBox;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JPasswordField;
import org.junit.jupiter.api.Test;

class WidgetTextsTest {
  @Test
  void aRendererShowsItsVisibleParts() {
    JPanel renderer = new JPanel();
    renderer.add(new JLabel("<html><b>Milk"));
    renderer.add(new JLabel("hidden")).setVisible(false);
    renderer.add(new JCheckBox("bought"));
    assertEquals("Milk bought", WidgetTexts.rendered(renderer, "value"));
  }

  @Test
  void theValueStandsInForARendererThatPaintsUnlessItIsOnlyAnIdentity() {
    assertEquals("42", WidgetTexts.rendered(new JPanel(), 42));
    assertEquals("", WidgetTexts.rendered(new JPanel(), new Object()));
    assertEquals("", WidgetTexts.rendered(new JPanel(), null));
  }

  @Test
  void aMessageNamesAFieldByItsLabelAndNeverByItsText() {
    JPasswordField field = new JPasswordField("secret");
    assertEquals("a JPasswordField", WidgetTexts.describe(field));
    new JLabel("PIN").setLabelFor(field);
    assertEquals("a JPasswordField \"PIN\"", WidgetTexts.describe(field));
  }

  @Test
  void anIconIsNamedWithoutItsFolder() {
    ImageIcon icon = new ImageIcon();
    assertEquals("", WidgetTexts.iconName(icon));
    icon.setDescription("jar:file:/app.jar!/icons/save.png");
    assertEquals("save.png", WidgetTexts.iconName(icon));
  }
}
