package luthier.agent;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.Proxy;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Function;
import luthier.agent.protocol.Channel;
import luthier.agent.protocol.Refusal;
import luthier.agent.protocol.Requests;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class ServerTest {
  private final BlockingQueue<String> messages = new LinkedBlockingQueue<>();

  /** Serves the lines with a handler that is told the name of each method. */
  private void serve(String lines, Function<String, Object> answer) throws IOException {
    OutputStream host =
        new ByteArrayOutputStream() {
          @Override
          public void write(byte[] line) {
            messages.add(new String(line, UTF_8).trim());
          }
        };
    Object handler =
        Proxy.newProxyInstance(
            Requests.class.getClassLoader(),
            new Class<?>[] {Requests.class},
            (proxy, method, arguments) -> answer.apply(method.getName()));
    Channel channel = new Channel(new ByteArrayInputStream(lines.getBytes(UTF_8)), host);
    new Server(channel, (Requests) handler).run();
  }

  @Test
  void eachRequestGetsAReplyARefusalOrAnErrorInItsTurn() throws Exception {
    serve(
        "stop\nstart\ndismiss\nread-back\n",
        method -> {
          if (method.equals("stop")) {
            throw new Refusal("not now");
          } else if (method.equals("start")) {
            throw new StackOverflowError();
          }
          return "held";
        });
    assertEquals("{\"refused\":\"not now\"}", messages.take());
    assertTrue(messages.take().startsWith("{\"error\":\"java.lang.StackOverflowError"));
    assertEquals("{\"reply\":true}", messages.take());
    assertEquals("{\"reply\":\"held\"}", messages.take());
  }

  @Test
  void anUnknownRequestIsAnErrorAndTheNextIsServed() throws Exception {
    serve("fly\ndismiss\n", method -> null);
    assertTrue(messages.take().contains("IllegalArgumentException: unknown request fly"));
    assertEquals("{\"reply\":true}", messages.take());
  }

  @Test
  void anUrgentRequestOvertakesOneThatIsStuckAndGetsNoReply() throws Exception {
    CompletableFuture<String> dumped = new CompletableFuture<>();
    serve(
        "read-back\nthreads\n",
        method -> method.equals("sendThreads") ? dumped.complete("free") : dumped.join());
    assertEquals("{\"reply\":\"free\"}", messages.take());
    assertNull(messages.poll());
  }
}
