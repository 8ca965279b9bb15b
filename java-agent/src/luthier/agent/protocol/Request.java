package luthier.agent.protocol;

import java.awt.Rectangle;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/** A line from the host, parsed into a call of one method of {@link Requests}. */
public final class Request {
  /** Returns the reply. */
  private interface Call {
    Object on(Requests handler);
  }

  public final Verb verb;
  private final Call call;

  private Request(Verb verb, Call call) {
    this.verb = verb;
    this.call = call;
  }

  /** Throws an IllegalArgumentException for a line that is no request. */
  public static Request parse(String line) {
    Words words = new Words(line);
    Verb verb = words.oneOf(Verb.values(), "request");
    Call call = callFor(verb, words);
    words.requireEnd();
    return new Request(verb, call);
  }

  /** Carries it out, and returns the body of the reply. */
  public Object handleWith(Requests handler) {
    return call.on(handler);
  }

  private static Call callFor(Verb verb, Words words) {
    switch (verb) {
      case SETTLE:
        return with(words.remainingTexts(), Requests::settle);
      case HURRY:
        return replyingTrue(Requests::hurry);
      case PASSING_CONTROLS:
        return Requests::passingControls;
      case AWAIT_CONTROL:
        return replyingTrue(words.remainingTexts(), Requests::awaitControl);
      case MARK_TASKS:
        return replyingTrue(Requests::markTasks);
      case AWAIT_TASKS:
        return Requests::awaitTasks;
      case SNAPSHOT:
        return with(contents(words), Requests::snapshot);
      case PERFORM:
        return perform(words);
      case READ_BACK:
        return Requests::readBack;
      case DISMISS:
        return replyingTrue(Requests::dismiss);
      case FLICK:
        return replyingTrue(words.remainingNodes(), Requests::flick);
      case CHOICES:
        return with(words.node(), Requests::choices);
      case AREAS:
        return Requests::areas;
      case POINT:
        return point(words.node(), words.number(), words.number());
      case TRAITS:
        return with(words.node(), Requests::traits);
      case CONSTANTS:
        return with(words.node(), Requests::constants);
      case ENABLING:
        return with(words.node(), Requests::enabling);
      case READ:
        return read(words);
      case CLIPBOARD:
        return Requests::clipboard;
      case CALL:
        return testCode(words);
      case DRIVER:
        return driver(words);
      case RECORD:
        return replyingTrue(Requests::record);
      default:
        return callAboutTheJvm(verb, words);
    }
  }

  private static Call callAboutTheJvm(Verb verb, Words words) {
    switch (verb) {
      case REACHED:
        return Requests::reached;
      case COVERAGE:
        return replyingTrue(Requests::dumpCoverage);
      case RECIPE:
        return Requests::recipe;
      case STOP:
        return replyingTrue(words.take("wholly"), Requests::stop);
      case START:
        return replyingTrue(Requests::start);
      case THREADS:
        return replyingTrue(Requests::sendThreads);
      case FOOTPRINT:
        return replyingTrue(words.take("inventory"), Requests::writeFootprint);
      case PICTURE:
        return replyingTrue(area(words), Requests::sendPicture);
      case DONE:
        return replyingTrue(Requests::done);
      default:
        throw new IllegalArgumentException("unknown request " + verb.wireName());
    }
  }

  private static <T> Call with(T argument, BiFunction<Requests, T, Object> call) {
    return handler -> call.apply(handler, argument);
  }

  private static <T> Call replyingTrue(T argument, BiConsumer<Requests, T> call) {
    return replyingTrue(handler -> call.accept(handler, argument));
  }

  private static Call read(Words words) {
    int node = words.node();
    Aspect aspect = words.oneOf(Aspect.values(), "aspect");
    Portion portion = words.oneOf(Portion.values(), "portion");
    String which = portion == Portion.WHOLE ? words.textOrNull() : words.text();
    return handler -> handler.read(node, aspect, portion, which);
  }

  private static Call point(int node, int x, int y) {
    return handler -> handler.point(node, x, y);
  }

  private static Rectangle area(Words words) {
    return new Rectangle(words.number(), words.number(), words.number(), words.number());
  }

  private static Call driver(Words words) {
    String className = words.text();
    String classPath = words.text();
    return replyingTrue(handler -> handler.addDriver(className, classPath));
  }

  private static Call testCode(Words words) {
    String code = words.text();
    String classPath = words.text();
    return handler -> handler.call(code, classPath);
  }

  private static Contents contents(Words words) {
    if (!words.take("contents")) {
      return Contents.NONE;
    }
    return words.take("all-rows") ? Contents.ALL_ROWS : Contents.FIRST_ROWS;
  }

  private static Call perform(Words words) {
    int node = words.node();
    Action action = words.oneOf(Action.values(), "action");
    if (action == Action.DROP) {
      String[] site = words.text().split(" ", 2);
      int onto = Integer.parseInt(site[0]);
      return replyingTrue(handler -> handler.drop(node, onto, site.length > 1 ? site[1] : null));
    }
    String value = words.textOrNull();
    return replyingTrue(handler -> handler.perform(node, action, value));
  }

  private static Call replyingTrue(Consumer<Requests> command) {
    return handler -> {
      command.accept(handler);
      return true;
    };
  }
}
