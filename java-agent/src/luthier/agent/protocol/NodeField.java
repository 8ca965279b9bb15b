package luthier.agent.protocol;

/** What a snapshot can say of a node. */
public enum NodeField implements WireName {
  ROLE("role"),
  PARENT("parent"),
  IDENTITY("identity"),
  ACTIONS("actions"),
  CAPTION("caption"),
  LABEL("label"),
  TOOLTIP("tooltip"),
  NAME("name"),
  ACCESSIBLE_NAME("accessible_name"),
  ACTION_NAME("action_name"),
  COMMAND("command"),
  ICON("icon"),
  CLASS("class"),
  CONTENT_CLASS("content_class"),
  BOUNDS("bounds"),
  ORIGIN("origin"),
  PANELS("panels"),
  VALUE("value"),
  FINGERPRINT("fingerprint"),
  ENDING("ending"),
  FLASHES("flashes"),
  TEXT("text"),
  ROWS("rows"),
  CELLS("cells"),
  DISABLED("disabled"),
  COVERED("covered"),
  WAS_HIDDEN("was_hidden"),
  INNER("inner"),
  ON_TAB("on_tab"),
  ONLY_FOR_TESTS("only_for_tests"),
  UNOPERATED("unoperated"),
  EMPTY("empty"),
  SECRET("secret"),
  SELECTED("selected"),
  SET("set"),
  OPEN("open"),
  DYNAMIC("dynamic"),
  INVISIBLE_ITEMS("invisible_items"),
  SIZELESS("sizeless"),
  MODAL("modal"),
  BLOCKER("blocker"),
  MESSAGE_BOX("message_box"),
  ERROR_BOX("error_box");

  private final String wireName;

  NodeField(String wireName) {
    this.wireName = wireName;
  }

  @Override
  public String wireName() {
    return wireName;
  }
}
