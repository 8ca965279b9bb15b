package luthier.agent.protocol;

/** An action cannot be performed now. The host asks again until its block timeout. */
public final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public Refusal(String reason) {
    super(reason);
  }
}
