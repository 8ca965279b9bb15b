package luthier.agent.protocol;

/** What can be done with a widget. */
public enum Action implements WireName {
  CLICK("click"),
  DOUBLE_CLICK("double-click"),
  RIGHT_CLICK("right-click"),
  TYPE("type"),
  ENTER("enter"),
  SELECT("select"),
  EDIT("edit"),
  SORT("sort"),
  SET("set"),
  CHOOSE("choose"),
  PRESS("press"),
  DRAG("drag"),
  DROP("drop"),
  CLOSE("close"),
  KEY("key");

  private final String wireName;

  Action(String wireName) {
    this.wireName = wireName;
  }

  @Override
  public String wireName() {
    return wireName;
  }
}
