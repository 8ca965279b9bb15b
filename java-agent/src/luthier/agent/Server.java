package luthier.agent;

import java.io.IOException;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import luthier.agent.faults.UncaughtExceptions;
import luthier.agent.jvm.Threads;
import luthier.agent.protocol.Channel;
import luthier.agent.protocol.Message;
import luthier.agent.protocol.Refusal;
import luthier.agent.protocol.Request;
import luthier.agent.protocol.Requests;

/**
 * Reads requests on one thread and answers them, one at a time, on another. The answering thread is
 * stuck when the app is, so the reading thread handles the urgent ones itself.
 */
final class Server {
  private final Channel channel;
  private final Requests handler;
  private final BlockingQueue<Request> waiting = new LinkedBlockingQueue<>();

  Server(Channel channel, Requests handler) {
    this.channel = channel;
    this.handler = handler;
  }

  /** Returns when the host has gone. */
  void run() throws IOException {
    Threads.startDaemon("luthier-serve", this::answerForever);
    for (String line = channel.readLine(); line != null; line = channel.readLine()) {
      accept(line);
    }
  }

  private void accept(String line) {
    Request request;
    try {
      request = Request.parse(line);
    } catch (IllegalArgumentException malformed) {
      channel.send(Message.ERROR, UncaughtExceptions.stackTrace(malformed));
      return;
    }
    if (request.verb.isUrgent()) {
      request.handleWith(handler);
    } else {
      waiting.add(request);
    }
  }

  private void answerForever() {
    while (true) {
      try {
        channel.send(Message.REPLY, waiting.take().handleWith(handler));
      } catch (Refusal refusal) {
        channel.send(Message.REFUSED, refusal.getMessage());
      } catch (InterruptedException e) {
        // Some apps interrupt every thread that they find.
      } catch (RuntimeException | LinkageError | VirtualMachineError | AssertionError e) {
        channel.send(Message.ERROR, UncaughtExceptions.stackTrace(e));
      }
    }
  }
}
