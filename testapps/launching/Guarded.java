package launching;

import java.awt.EventQueue;
import kit.Ui;

/** Installs a security manager with the default policy, which allows it next to nothing. */
public final class Guarded {
  public static void main(String[] args) {
    try {
      // By reflection, as the compiler warns of these since Java 17.
      Class<?> type = Class.forName("java.lang.SecurityManager");
      Object manager = type.getConstructor().newInstance();
      System.class.getMethod("setSecurityManager", type).invoke(null, manager);
    } catch (ReflectiveOperationException hasOneAlreadyOrIsTooNew) {
      System.out.println("no manager was installed");
    }
    EventQueue.invokeLater(() -> Ui.show(Ui.frame("Guarded", Ui.button("Work", e -> {}))));
  }
}
