package luthier.agent;

import java.awt.TextField;
import java.util.Arrays;
import javax.swing.JPasswordField;

/** Tells the host what was done to which widget. All of this runs on the event thread. */
final class Inputs {
  static final String EXPECT = "expect";

  private final Channel channel;
  private Object lastWidget;
  private String lastAction = "";

  Inputs(Channel channel) {
    this.channel = channel;
  }

  static boolean isSecret(Node node) {
    return node.widget instanceof JPasswordField
        || (node.widget instanceof TextField && ((TextField) node.widget).echoCharIsSet());
  }

  /** Whether the last input was to this widget, with one of these actions. */
  boolean lastWas(Node node, String... actions) {
    return lastWidget == node.widget && Arrays.asList(actions).contains(lastAction);
  }

  /** With {@code amends}, it takes the place of the input before. */
  void send(Snapshot before, Node node, String action, String value, boolean amends) {
    Json input = new Json().put("snapshot", before.json()).put("node", node.index);
    input.put("action", action).put("amends", amends).put("millis", System.currentTimeMillis());
    boolean secret = isSecret(node) && action.equals(TextDriver.TYPE);
    input.put("secret", secret).putEvenIfEmpty("value", secret ? null : value);
    lastWidget = node.widget;
    lastAction = action;
    if (TestMethods.describeCurrent(input)) {
      channel.send("input", input);
    }
  }
}
