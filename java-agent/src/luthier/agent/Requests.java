package luthier.agent;

import java.awt.Component;
import java.util.List;
import java.util.concurrent.BlockingQueue;

/** Answers the host's requests, one at a time. The protocol is listed in docs/architecture.md. */
final class Requests {
  private final Settler settler = new Settler();
  private Snapshot latest;

  void serve(BlockingQueue<List<String>> requests, Channel channel) {
    while (true) {
      try {
        List<String> request = requests.take();
        channel.send("reply", answer(request.get(0), request.subList(1, request.size())));
      } catch (Refusal refusal) {
        channel.send("refused", refusal.getMessage());
      } catch (InterruptedException e) {
        // Some apps interrupt every thread that they find.
      } catch (RuntimeException | LinkageError | StackOverflowError e) {
        channel.send("error", Faults.stackTrace(e));
      }
    }
  }

  private Object answer(String verb, List<String> words) {
    switch (verb) {
      case "settle":
        return settler.settle(words);
      case "snapshot":
        latest = Edt.call(Snapshot::take);
        return latest.json();
      case "perform":
        perform(words);
        return true;
      case "dismiss":
        Edt.run(Popups::dismiss);
        return true;
      case "choices":
        Node chooser = node(words.get(0));
        return Edt.call(() -> chooser.driver.choices((Component) chooser.widget));
      case "traits":
        return Edt.call(() -> Traits.of(node(words.get(0)).widget));
      case "driver":
        UserDrivers.add(words.get(0), words.get(1));
        return true;
      default:
        throw new IllegalArgumentException("unknown request " + verb);
    }
  }

  /** The words are a node, an action, and perhaps a value. A drop's value is another node. */
  private void perform(List<String> words) {
    Node node = node(words.get(0));
    String action = words.get(1);
    String value = words.size() > 2 ? words.get(2) : null;
    Edt.run(node::requireReachable);
    if (!node.inMenu) {
      Edt.run(Popups::dismiss);
      Focus.activate(node.window);
    }
    if (action.equals("drop")) {
      DragAndDrop.perform(node, node(value));
    } else {
      node.driver.perform(node, action, value);
    }
  }

  private Node node(String index) {
    return latest.node(Integer.parseInt(index));
  }
}
