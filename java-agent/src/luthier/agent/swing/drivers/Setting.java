package luthier.agent.swing.drivers;

/** An action with its value, such as typing a text or selecting a row. */
public final class Setting {
  public final String action;
  public final String value;

  Setting(String action, String value) {
    this.action = action;
    this.value = value;
  }

  public boolean isLike(Setting other) {
    return other != null && action.equals(other.action) && value.equals(other.value);
  }
}
