package orders;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import kit.Journal;

/**
 * The server of the order desk, on a loopback port that it prints. Each account has its own orders,
 * and can be logged in only once at a time, so two workers that share an account are noticed.
 *
 * <p>A request is a line, and so is its answer: {@code LOGIN account password}, {@code SHIPPED},
 * {@code SHIP order}, and without a login {@code RESET account}.
 */
public final class Server {
  private final String password;
  private final Map<String, Set<String>> shipped = new HashMap<>();
  private final Map<String, Socket> sessions = new HashMap<>();

  private Server(String password) {
    this.password = password;
  }

  /** Takes the password of all accounts from the variable {@code ORDERS_PASSWORD}. */
  public static void main(String[] args) throws IOException {
    Server server = new Server(System.getenv("ORDERS_PASSWORD"));
    try (ServerSocket listener = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
      System.out.println(listener.getLocalPort());
      while (true) {
        Socket socket = listener.accept();
        new Thread(() -> server.serve(socket)).start();
      }
    }
  }

  private void serve(Socket socket) {
    try (Line line = new Line(socket)) {
      for (String request = line.read(); request != null; request = line.read()) {
        line.write(answer(socket, request.split(" ", 3)));
      }
    } catch (IOException e) {
      System.err.println("a client went away: " + e);
    } finally {
      logOut(socket);
    }
  }

  private synchronized void logOut(Socket socket) {
    sessions.values().remove(socket);
  }

  private synchronized String answer(Socket socket, String[] words) {
    if (words[0].equals("RESET")) {
      shipped.remove(words[1]);
      return "OK";
    } else if (words[0].equals("LOGIN")) {
      return logIn(socket, words[1], words[2]);
    }
    String account =
        sessions.keySet().stream()
            .filter(name -> sessions.get(name) == socket)
            .findAny()
            .orElse(null);
    if (account == null) {
      return "Log in first.";
    }
    Set<String> orders = shipped.computeIfAbsent(account, name -> new TreeSet<>());
    if (words[0].equals("SHIPPED")) {
      return String.join(" ", orders);
    }
    boolean fresh = orders.add(words[1]);
    Journal.note(account + (fresh ? " shipped " : " shipped again ") + words[1]);
    return fresh ? "OK" : "That order has been shipped.";
  }

  private String logIn(Socket socket, String account, String given) {
    if (!given.equals(password)) {
      return "Wrong password.";
    } else if (sessions.putIfAbsent(account, socket) != null) {
      Journal.note(account + " is in use");
      return "That account is in use.";
    }
    return "OK";
  }
}
