package luthier.agent.swing.drivers;

import luthier.agent.protocol.Action;

/** An action with its value, such as typing a text or selecting a row. */
public final class Setting {
  public final Action action;
  public final String value;

  Setting(Action action, String value) {
    this.action = action;
    this.value = value;
  }

  public boolean isLike(Setting other) {
    return other != null && action == other.action && value.equals(other.value);
  }
}
