package luthier.agent.protocol;

import java.awt.Rectangle;
import java.util.List;

/**
 * What the host can ask of the agent. A node is an index into the latest snapshot. A method that
 * cannot do its work now throws a {@link Refusal}.
 */
public interface Requests {
  /** Returns the work that turned out to be endless, beyond what is known to be. */
  List<String> settle(List<String> endlessWork);

  void hurry();

  /** The names of the buttons that came and went since the last action. */
  List<String> passingControls();

  /** With no names, any new button will do. */
  void awaitControl(List<String> names);

  void markTasks();

  boolean awaitTasks();

  Json snapshot(Contents contents);

  /** The value is null if the step has none. */
  void perform(int node, Action action, String value);

  /** The one action whose value is another node. */
  void drop(int node, int onto, String place);

  /** Null if the widget has kept the value that it was given. */
  String readBack();

  void dismiss();

  void flick(List<Integer> menus);

  List<String> choices(int node);

  List<List<Integer>> areas();

  Json point(int node, int x, int y);

  Json traits(int node);

  Json constants(int node);

  Json enabling(int node);

  List<String> reached();

  /** {@code which} names the portion or a client property, and is otherwise null. */
  List<List<String>> read(int node, Aspect aspect, Portion portion, String which);

  List<List<String>> clipboard();

  String call(String code, String classPath);

  void addDriver(String className, String classPath);

  void record();

  void dumpCoverage();

  Json recipe();

  void stop(boolean wholly);

  void start();

  /** Urgent: see {@link Verb#isUrgent}. */
  void sendThreads();

  /** Urgent: see {@link Verb#isUrgent}. */
  void sendPicture(Rectangle area);

  /** Urgent: see {@link Verb#isUrgent}. */
  void writeFootprint(boolean withAnInventory);

  /** Urgent: see {@link Verb#isUrgent}. */
  void done();
}
