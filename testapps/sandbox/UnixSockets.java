package sandbox;

import java.awt.EventQueue;
import java.io.IOException;
import java.net.ProtocolFamily;
import java.net.SocketAddress;
import java.net.StandardProtocolFamily;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import javax.swing.JTextField;
import kit.Journal;
import kit.Ui;

/** Listens on or connects to the Unix socket whose path is typed. It needs Java 16. */
public final class UnixSockets {
  private static ServerSocketChannel server;

  public static void main(String[] args) {
    EventQueue.invokeLater(
        () -> {
          JTextField path = new JTextField(40);
          Ui.show(
              Ui.frame(
                  "Unix sockets",
                  Ui.labelled("Path", path),
                  Ui.button("Listen", e -> listen(path.getText())),
                  Ui.button("Connect", e -> connect(path.getText()))));
        });
  }

  private static void listen(String path) {
    try {
      Object channel =
          ServerSocketChannel.class
              .getMethod("open", ProtocolFamily.class)
              .invoke(null, StandardProtocolFamily.valueOf("UNIX"));
      server = (ServerSocketChannel) channel;
      server.bind(address(path));
    } catch (IOException | ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  private static void connect(String path) {
    try {
      SocketChannel.open(address(path)).close();
      Journal.note("connected");
    } catch (IOException e) {
      Journal.note("refused");
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  private static SocketAddress address(String path) throws ReflectiveOperationException {
    Class<?> type = Class.forName("java.net.UnixDomainSocketAddress");
    return (SocketAddress) type.getMethod("of", String.class).invoke(null, path);
  }
}
