package luthier.agent.settle;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.util.List;
import luthier.agent.platform.ChildProcess;
import org.junit.jupiter.api.Test;

class ChildProcessesTest {
  private static List<String> work(String commandLine, boolean isBusy) {
    return ChildProcesses.work(List.of(new ChildProcess("engine", commandLine, isBusy)));
  }

  @Test
  void aChildThatComputesHasASecondName() {
    String name = work("engine", false).get(0);
    assertEquals(List.of(name, name + "/busy"), work("engine", true));
  }

  @Test
  void argumentsTellJobsApartWithoutShowing() {
    assertNotEquals(work("engine short", false), work("engine secret", false));
    assertFalse(work("engine secret", false).get(0).contains("secret"));
  }

  @Test
  void aChildHasTheSameNameInEachLaunch() {
    assertEquals(work("engine --port 40001", false), work("engine --port 51234", false));
    assertEquals(
        work("engine /tmp/lthr-aB3dEf/lthr-a1234b/home", false),
        work("engine /tmp/lthr-aB3dEf/lthr-Zy9xWv/home", false));
  }
}
