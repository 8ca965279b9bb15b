package luthier.agent;

import java.awt.Component;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.stream.Collectors;
import javax.swing.JTable;
import luthier.agent.bytecode.WidgetTraits;
import luthier.agent.faults.Deadlocks;
import luthier.agent.faults.UncaughtExceptions;
import luthier.agent.jvm.Jacoco;
import luthier.agent.jvm.JvmDescription;
import luthier.agent.protocol.Channel;
import luthier.agent.protocol.Refusal;
import luthier.agent.settle.DelayedTasks;
import luthier.agent.settle.Settler;
import luthier.agent.swing.EventThread;
import luthier.agent.swing.Popups;
import luthier.agent.swing.drivers.MenuDriver;
import luthier.agent.swing.drivers.ReadBack;
import luthier.agent.swing.drivers.TableCells;
import luthier.agent.swing.drivers.UserDrivers;
import luthier.agent.swing.input.DisplayPointer;
import luthier.agent.swing.input.DragAndDrop;
import luthier.agent.swing.input.Focus;
import luthier.agent.swing.record.Recorder;
import luthier.agent.swing.snapshot.Node;
import luthier.agent.swing.snapshot.Snapshot;
import luthier.agent.warm.WarmJvm;

/** Answers the host's requests, one at a time. The protocol is listed in docs/architecture.md. */
final class RequestHandler {
  private final Settler settler = new Settler();
  private final DelayedTasks delayedTasks = new DelayedTasks();
  private final Channel channel;
  private Snapshot latest;
  private ReadBack readBack = ReadBack.NOTHING;

  RequestHandler(Channel channel) {
    this.channel = channel;
    DisplayPointer.movedBy(channel);
  }

  void serve(BlockingQueue<List<String>> requests) {
    while (true) {
      try {
        List<String> request = requests.take();
        channel.send("reply", answer(request.get(0), request.subList(1, request.size())));
      } catch (Refusal refusal) {
        channel.send("refused", refusal.getMessage());
      } catch (InterruptedException e) {
        // Some apps interrupt every thread that they find.
      } catch (RuntimeException | LinkageError | VirtualMachineError | AssertionError e) {
        channel.send("error", UncaughtExceptions.stackTrace(e));
      }
    }
  }

  private Object answer(String verb, List<String> words) {
    switch (verb) {
      case "settle":
        List<String> endless = settler.settle(words);
        Deadlocks.report(channel);
        return endless;
      case "mark-tasks":
        delayedTasks.expectChange();
        return true;
      case "await-tasks":
        return delayedTasks.await();
      case "snapshot":
        latest = EventThread.call(() -> snapshot(words));
        return latest.json();
      case "cell":
        return cell(node(words.get(0)).widget, words.get(1));
      case "record":
        Recorder.start(channel, true);
        return true;
      case "coverage":
        return Jacoco.dump();
      case "recipe":
        return JvmDescription.recipe();
      case "stop":
        latest = null;
        readBack = ReadBack.NOTHING;
        WarmJvm.stop();
        return true;
      case "start":
        settler.expectChange();
        WarmJvm.start();
        return true;
      case "perform":
        settler.expectChange();
        perform(words);
        return true;
      case "read-back":
        return EventThread.call(readBack::instead);
      case "dismiss":
        EventThread.input(Popups::dismiss);
        return true;
      case "flick":
        MenuDriver.flickThrough(words.stream().map(this::node).collect(Collectors.toList()));
        return true;
      case "choices":
        Node chooser = node(words.get(0));
        return EventThread.call(() -> chooser.driver.choices((Component) chooser.widget));
      case "traits":
        return EventThread.call(() -> WidgetTraits.of(node(words.get(0)).widget));
      case "driver":
        UserDrivers.add(words.get(0), words.get(1));
        return true;
      default:
        throw new IllegalArgumentException("unknown request " + verb);
    }
  }

  private static Snapshot snapshot(List<String> words) {
    Snapshot snapshot = Snapshot.take();
    return words.isEmpty() ? snapshot : snapshot.withContents(words.contains("all-rows"));
  }

  /** The words are a node, an action, and perhaps a value. A drop's value is another node. */
  private void perform(List<String> words) {
    Node node = node(words.get(0));
    String action = words.get(1);
    String value = words.size() > 2 ? words.get(2) : null;
    EventThread.run(node::requireReachable);
    if (!node.inMenu) {
      EventThread.input(Popups::dismiss);
      Focus.activate(node.window);
      if (node.driver.takesFocus()) {
        Focus.takeFromVerifier((Component) node.widget);
      }
    }
    if (action.equals("drop")) {
      DragAndDrop.perform(node, node(value));
    } else {
      node.driver.perform(node, action, value);
    }
    readBack = node.readBack;
  }

  private static String cell(Object widget, String name) {
    if (!(widget instanceof JTable)) {
      throw new Refusal("it is no table, so it has no cells");
    }
    return EventThread.call(() -> TableCells.read((JTable) widget, name));
  }

  private Node node(String index) {
    return latest.node(Integer.parseInt(index));
  }
}
