package luthier.agent.protocol;

import java.io.UnsupportedEncodingException;
import java.net.URLDecoder;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** The words of a request's line, taken in order. Bad ones cause an IllegalArgumentException. */
final class Words {
  private final Deque<String> left = new ArrayDeque<>();

  Words(String line) {
    // An empty value is a word too, even at the end.
    for (String word : line.split(" ", -1)) {
      left.add(decode(word));
    }
  }

  private static String decode(String word) {
    try {
      return URLDecoder.decode(word, "UTF-8");
    } catch (UnsupportedEncodingException everyJvmHasIt) {
      throw new IllegalStateException(everyJvmHasIt);
    }
  }

  String text() {
    if (left.isEmpty()) {
      throw new IllegalArgumentException("the request has too few words");
    }
    return left.remove();
  }

  String textOrNull() {
    return left.poll();
  }

  int node() {
    return number();
  }

  int number() {
    return Integer.parseInt(text());
  }

  /** The constant that the next word names. {@code kind} says what they are, for the error. */
  <T extends WireName> T oneOf(T[] constants, String kind) {
    String word = text();
    for (T constant : constants) {
      if (constant.wireName().equals(word)) {
        return constant;
      }
    }
    throw new IllegalArgumentException("unknown " + kind + " " + word);
  }

  /** Takes the next word only if it is this one, and says whether it was. */
  boolean take(String flag) {
    boolean isNext = flag.equals(left.peek());
    if (isNext) {
      left.remove();
    }
    return isNext;
  }

  List<String> remainingTexts() {
    List<String> texts = new ArrayList<>(left);
    left.clear();
    return texts;
  }

  List<Integer> remainingNodes() {
    List<Integer> nodes = new ArrayList<>();
    while (!left.isEmpty()) {
      nodes.add(node());
    }
    return nodes;
  }

  void requireEnd() {
    if (!left.isEmpty()) {
      throw new IllegalArgumentException("the request has too many words");
    }
  }
}
