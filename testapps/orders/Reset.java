package orders;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;

/** What {@code reset.bash} does, for a system with no bash. It takes the port and the account. */
public final class Reset {
  public static void main(String[] args) throws IOException {
    Socket socket = new Socket(InetAddress.getLoopbackAddress(), Integer.parseInt(args[0]));
    try (Line line = new Line(socket)) {
      line.write("RESET " + args[1]);
      System.exit("OK".equals(line.read()) ? 0 : 1);
    }
  }
}
