package luthier.agent;

/** An action cannot be performed now. The host asks again until its block timeout. */
final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1L;

  Refusal(String reason) {
    super(reason);
  }
}
