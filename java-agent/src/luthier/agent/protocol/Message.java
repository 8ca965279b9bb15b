package luthier.agent.protocol;

/** The kinds of message that the agent sends. */
public enum Message implements WireName {
  HELLO("hello"),
  REPLY("reply"),
  REFUSED("refused"),
  ERROR("error"),
  ALIVE("alive"),
  POINTER("pointer"),
  FAULT("fault"),
  DEADLOCK("deadlock"),
  THREADS("threads"),
  PICTURE("picture"),
  WRITTEN("written"),
  EXITED("exited"),
  INPUT("input");

  private final String wireName;

  Message(String wireName) {
    this.wireName = wireName;
  }

  @Override
  public String wireName() {
    return wireName;
  }
}
