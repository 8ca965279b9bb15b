package luthier.agent.protocol;

/** A constant that stands for one word of the protocol. */
public interface WireName {
  String wireName();
}
