package orders;

import java.awt.EventQueue;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.concurrent.CompletableFuture;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JPasswordField;
import javax.swing.JTextField;
import kit.Ui;

/** Logs in to the {@link Server} on the port that its argument names, then shows the desk. */
public final class Client {
  private final Line server;
  private final JTextField account = new JTextField(12);
  private final JPasswordField password = new JPasswordField(12);
  private final JLabel problem = new JLabel(" ");
  private final JDialog dialog =
      Ui.dialog(
          null,
          "Log in",
          Ui.labelled("Account", account),
          Ui.labelled("Password", password),
          problem,
          Ui.button("Log in", e -> logIn()));

  private Client(Line server) {
    this.server = server;
  }

  public static void main(String[] args) throws IOException {
    Line server = new Line(new Socket(InetAddress.getLoopbackAddress(), Integer.parseInt(args[0])));
    EventQueue.invokeLater(() -> Ui.show(new Client(server).dialog));
  }

  private void logIn() {
    String request = "LOGIN " + account.getText() + " " + new String(password.getPassword());
    // Like many real apps, this one is careless about what it logs.
    System.err.println("sending " + request);
    CompletableFuture.supplyAsync(() -> server.ask(request))
        .thenAcceptAsync(this::proceed, EventQueue::invokeLater);
  }

  private void proceed(String answer) {
    if (answer.equals("OK")) {
      dialog.dispose();
      new Desk(server).show();
    } else {
      problem.setText(answer);
    }
  }
}
