package luthier.agent.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import org.junit.jupiter.api.Test;

class ChannelTest {
  private final ByteArrayOutputStream sent = new ByteArrayOutputStream();
  private final Channel channel = new Channel(InputStream.nullInputStream(), sent);

  @Test
  void aMessageIsOneLineOfUtf8() {
    channel.send(Message.REFUSED, "é\n");
    assertEquals(1, sent.toString(UTF_8).lines().count());
    assertTrue(sent.toString(UTF_8).startsWith("{\"refused\":\"é"));
  }

  @Test
  void aReplyOfNullOrFalseIsStillSent() {
    channel.send(Message.REPLY, null);
    channel.send(Message.REPLY, false);
    assertEquals("{\"reply\":null}\n{\"reply\":false}\n", sent.toString(UTF_8));
  }
}
