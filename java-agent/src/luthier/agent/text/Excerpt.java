package luthier.agent.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigInteger;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;

/** Lines of any total length: whole up to a size, then a last line with a digest of the rest. */
public final class Excerpt {
  private static final int MOST_CHARACTERS = 2_000_000;

  private final StringBuilder kept = new StringBuilder();
  private boolean hasLines;
  private MessageDigest rest;

  public static String of(String text) {
    if (text.length() <= MOST_CHARACTERS) {
      return text;
    }
    Excerpt excerpt = new Excerpt();
    for (String line : text.split("\n", -1)) {
      excerpt.add(line);
    }
    return excerpt.toString();
  }

  /** A line is never cut, as the host would not know half of a secret for one. */
  public void add(String line) {
    if (rest == null && kept.length() + line.length() <= MOST_CHARACTERS) {
      kept.append(hasLines ? "\n" : "").append(line);
      hasLines = true;
      return;
    }
    if (rest == null) {
      rest = sha256();
    }
    rest.update((line + "\n").getBytes(UTF_8));
  }

  private static MessageDigest sha256() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException everyJvmHasIt) {
      throw new IllegalStateException(everyJvmHasIt);
    }
  }

  /** Call it once, after the last line. */
  @Override
  public String toString() {
    if (rest == null) {
      return kept.toString();
    }
    String digest = String.format("%064x", new BigInteger(1, rest.digest()));
    return kept + (hasLines ? "\n" : "") + "… (the rest has the digest " + digest + ")";
  }
}
