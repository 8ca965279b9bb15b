package luthier.agent;

/** An action with its value, such as typing a text or selecting a row. */
final class Setting {
  final String action;
  final String value;

  Setting(String action, String value) {
    this.action = action;
    this.value = value;
  }

  boolean isLike(Setting other) {
    return other != null && action.equals(other.action) && value.equals(other.value);
  }
}
