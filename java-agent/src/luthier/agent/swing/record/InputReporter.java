package luthier.agent.swing.record;

import java.awt.TextField;
import java.util.Arrays;
import javax.swing.JPasswordField;
import luthier.agent.protocol.Channel;
import luthier.agent.protocol.Json;
import luthier.agent.swing.drivers.TextDriver;
import luthier.agent.swing.snapshot.Node;
import luthier.agent.swing.snapshot.Snapshot;

/** Tells the host what was done to which widget. All of this runs on the event thread. */
public final class InputReporter {
  static final String EXPECT = "expect";

  private final Channel channel;
  private Object lastWidget;
  private String lastAction = "";

  InputReporter(Channel channel) {
    this.channel = channel;
  }

  public static boolean isSecret(Node node) {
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
    if (RunningTest.describeCurrent(input)) {
      channel.send("input", input);
    }
  }
}
