package luthier.agent.swing.input;

import java.awt.Component;
import java.awt.EventQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import luthier.agent.bytecode.HandlerCode;
import luthier.agent.jvm.AppCode;
import luthier.agent.protocol.Refusal;
import luthier.agent.swing.EventThread;
import luthier.agent.swing.WidgetTexts;
import luthier.agent.text.Texts;

/** A field with an {@code InputVerifier} may refuse to give up the keyboard focus. */
public final class InputVerifiers {

  private InputVerifiers() {}

  /** Refuses if a field's verifier keeps the focus from a widget that a click would give it to. */
  public static void takeFocusFor(Component widget) {
    Component holder = EventThread.call(() -> verifiedBefore(widget));
    if (holder == null) {
      return;
    }
    Mouse.aim(widget);
    // Posted, as a verifier may show a dialog. That is then what the step has done.
    AtomicBoolean isRefused = new AtomicBoolean();
    EventQueue.invokeLater(() -> isRefused.set(!widget.requestFocusInWindow()));
    EventThread.flush();
    if (isRefused.get()) {
      String field = EventThread.call(() -> WidgetTexts.describe(holder));
      throw new Refusal("the focus is held by " + field + ", whose InputVerifier refuses its text");
    }
    EventThread.flush();
  }

  /** The focus owner, if its verifier has a say before the widget gets the focus. Else null. */
  private static Component verifiedBefore(Component widget) {
    Component holder = Focus.owner(null);
    if (!hasVerifier(holder) || !(widget instanceof JComponent)) {
      return null;
    }
    JComponent target = (JComponent) widget;
    boolean asks =
        target.isFocusable()
            && target.isRequestFocusEnabled()
            && target.getVerifyInputWhenFocusTarget();
    boolean isBeside =
        !SwingUtilities.isDescendingFrom(holder, target)
            && SwingUtilities.getWindowAncestor(holder) == SwingUtilities.getWindowAncestor(target);
    return asks && isBeside && !isMeantForBadInput(target) ? holder : null;
  }

  /** Swing delivers the click in any case. An app counts on that to cancel, or to explain. */
  private static boolean isMeantForBadInput(JComponent widget) {
    if (!(widget instanceof AbstractButton)) {
      return false;
    }
    AbstractButton button = (AbstractButton) widget;
    String caption = Texts.plain(button.getText());
    String cancel = UIManager.getString("OptionPane.cancelButtonText");
    return Stream.of("Cancel", "Close", cancel).anyMatch(caption::equalsIgnoreCase)
        || AppCode.among(button.getActionListeners()).stream()
            .anyMatch(listener -> HandlerCode.of(listener, button).asksAVerifier());
  }

  static boolean hasVerifier(Component component) {
    return component instanceof JComponent && ((JComponent) component).getInputVerifier() != null;
  }
}
