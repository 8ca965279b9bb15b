package luthier.agent.protocol;

/** The first word of a request. */
public enum Verb implements WireName {
  SETTLE("settle"),
  HURRY("hurry"),
  PASSING_CONTROLS("passing-controls"),
  AWAIT_CONTROL("await-control"),
  MARK_TASKS("mark-tasks"),
  AWAIT_TASKS("await-tasks"),
  SNAPSHOT("snapshot"),
  PERFORM("perform"),
  READ_BACK("read-back"),
  DISMISS("dismiss"),
  FLICK("flick"),
  CHOICES("choices"),
  AREAS("areas"),
  POINT("point"),
  TRAITS("traits"),
  CONSTANTS("constants"),
  ENABLING("enabling"),
  REACHED("reached"),
  READ("read"),
  CLIPBOARD("clipboard"),
  CALL("call"),
  DRIVER("driver"),
  RECORD("record"),
  COVERAGE("coverage"),
  RECIPE("recipe"),
  STOP("stop"),
  START("start"),
  THREADS("threads"),
  PICTURE("picture"),
  FOOTPRINT("footprint"),
  DONE("done");

  private final String wireName;

  Verb(String wireName) {
    this.wireName = wireName;
  }

  @Override
  public String wireName() {
    return wireName;
  }

  /** Whether it is taken at once, even while another request is in progress, and gets no reply. */
  public boolean isUrgent() {
    return this == THREADS || this == PICTURE || this == FOOTPRINT || this == DONE;
  }
}
