package luthier.agent.bytecode;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.event.ActionEvent;
import java.awt.event.ActionListener;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import javax.swing.JButton;
import javax.swing.JTextField;
import org.junit.jupiter.api.Test;

/** The listeners here are only read. Any that ran would count in {@link Editor#runs}. */
class HandlerCodeTest {
  private static final int DEEP = 0;
  private static final int SHALLOW = 1;

  static class Editor {
    int runs;

    void export(String format) {
      runs++;
      System.setProperty("format", format);
    }

    void exportRenamed(String format) {
      runs++;
      System.setProperty("format", format);
    }

    void quit() {
      runs++;
      System.clearProperty("format");
    }

    void recurse() {
      recurse();
    }
  }

  /** A later version of the same class. */
  static class MendedEditor extends Editor {
    @Override
    void export(String format) {
      System.setProperty("format", format.trim());
    }
  }

  private final Editor editor = new Editor();

  private static HandlerCode read(ActionListener listener) {
    return HandlerCode.of(listener, new JButton());
  }

  private static Set<String> calls(ActionListener listener, JButton button) {
    return HandlerCode.of(listener, button).calls().stream()
        .map(call -> call.replace("HandlerCodeTest$", ""))
        .collect(Collectors.toSet());
  }

  private ActionListener exporting(String format) {
    return event -> editor.export(format);
  }

  @Test
  void aLambdaAndAnAnonymousClassThatDoTheSameHaveTheSameDigests() {
    ActionListener anonymous =
        new ActionListener() {
          @Override
          public void actionPerformed(ActionEvent event) {
            editor.export("png");
          }
        };
    List<String> digests = read(event -> editor.export("png")).digests();
    assertEquals(2, digests.size());
    assertEquals(digests, read(anonymous).digests());
    assertEquals(0, editor.runs);
  }

  @Test
  void whatAListenerCapturedTellsItFromItsTwin() {
    assertEquals(Set.of("Editor.export(\"png\")"), calls(exporting("png"), new JButton()));
    assertNotEquals(read(exporting("png")).digests(), read(exporting("svg")).digests());
  }

  @Test
  void theFolderOfALaunchIsInNoDigest() {
    assertEquals(
        read(exporting("/tmp/a/lthr-aaaaaa")).digests(),
        read(exporting("/tmp/b/lthr-bbbbbb")).digests());
  }

  @Test
  void theDeepDigestSurvivesARenamedMethod() {
    List<String> before = read(event -> editor.export("png")).digests();
    List<String> after = read(event -> editor.exportRenamed("png")).digests();
    assertEquals(before.get(DEEP), after.get(DEEP));
    assertNotEquals(before.get(SHALLOW), after.get(SHALLOW));
  }

  @Test
  void aCallGoesToTheClassOfTheObjectThatIsThere() {
    Editor mended = new MendedEditor();
    assertEquals(
        Set.of("MendedEditor.export(\"png\")"),
        calls(event -> mended.export("png"), new JButton()));
  }

  @Test
  void aSwitchOnTheCommandIsFollowedOnlyForThisButton() {
    ActionListener dispatcher =
        event -> {
          switch (event.getActionCommand()) {
            case "Export":
              editor.export("png");
              break;
            case "Quit":
              editor.quit();
              break;
            default:
          }
        };
    assertEquals(Set.of("Editor.export(\"png\")"), calls(dispatcher, new JButton("Export")));
    assertEquals(Set.of("Editor.quit()"), calls(dispatcher, new JButton("Quit")));
    assertEquals(List.of(), HandlerCode.of(dispatcher, new JButton("Other")).digests());
  }

  @Test
  void aQuestionAboutTheSourceLeavesNoTraceInTheDigests() {
    JButton quit = new JButton();
    ActionListener dispatcher =
        event -> {
          if (event.getSource() == quit) {
            editor.quit();
          } else {
            editor.export("png");
          }
        };
    assertEquals(
        read(event -> editor.quit()).digests(), HandlerCode.of(dispatcher, quit).digests());
    assertEquals(Set.of("Editor.export(\"png\")"), calls(dispatcher, new JButton()));
  }

  @Test
  void aQuestionAboutTheAppsStateIsFollowedBothWays() {
    ActionListener listener =
        event -> {
          if (editor.runs == 0) {
            editor.quit();
          } else {
            editor.export("png");
          }
        };
    assertEquals(Set.of("Editor.quit()", "Editor.export(\"png\")"), calls(listener, new JButton()));
  }

  @Test
  void theTextsOfAJoinedStringAreListed() {
    ActionListener listener = event -> System.out.println("Saved " + editor.runs + " files");
    assertEquals(Set.of("\"Saved\"", "\"files\""), calls(listener, new JButton()));
  }

  @Test
  void endlessRecursionIsReadToAnEnd() {
    assertEquals(Set.of("Editor.recurse()"), calls(event -> editor.recurse(), new JButton()));
  }

  @Test
  void aListenerThatAsksAVerifierIsKnown() {
    JTextField field = new JTextField();
    assertTrue(read(event -> field.getInputVerifier().verify(field)).asksAVerifier());
    assertFalse(read(event -> field.getText()).asksAVerifier());
  }
}
