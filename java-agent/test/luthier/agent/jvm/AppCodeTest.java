package luthier.agent.jvm;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import javax.swing.plaf.basic.BasicButtonUI;
import org.junit.jupiter.api.Test;

class AppCodeTest {
  @Test
  void neitherTheJdkNorALookAndFeelIsTheApp() {
    assertTrue(AppCode.owns(this));
    assertFalse(AppCode.owns("text"));
    assertFalse(AppCode.owns(null));
    assertFalse(AppCode.owns(new BasicButtonUI() {}));
  }

  @Test
  void aPackageThatOnlyBeginsLikeTheJdksIsTheApps() {
    assertTrue(AppCode.isJdk("com.sun.Thing"));
    assertFalse(AppCode.isJdk("com.sunrise.Thing"));
    assertFalse(AppCode.isJdk("javafish.Main"));
  }

  @Test
  void aLambdaIsNamedWithoutItsNumber() {
    Runnable lambda = () -> {};
    assertEquals("luthier.agent.jvm.AppCodeTest$$Lambda", AppCode.className(lambda));
  }
}
