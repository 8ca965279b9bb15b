package luthier.agent.swing.input;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import javax.swing.JPanel;
import luthier.agent.protocol.Action;
import org.junit.jupiter.api.Test;

class HeededGesturesTest {
  private static JPanel panelWith(MouseAdapter listener) {
    JPanel panel = new JPanel();
    panel.addMouseListener(listener);
    panel.addMouseMotionListener(listener);
    return panel;
  }

  private static List<Action> heededBy(MouseAdapter listener) {
    JPanel panel = panelWith(listener);
    return Arrays.stream(Action.values())
        .filter(action -> HeededGestures.heeds(panel, action))
        .collect(Collectors.toList());
  }

  static void handleElsewhere(MouseEvent event) {
    event.consume();
  }

  @Test
  void aListenerThatOnlyHoversHeedsNothing() {
    MouseAdapter listener =
        new MouseAdapter() {
          @Override
          public void mouseEntered(MouseEvent event) {
            event.consume();
          }
        };
    assertEquals(List.of(), heededBy(listener));
  }

  @Test
  void aDoubleClickNeedsCodeThatAsksForTheCount() {
    MouseAdapter listener =
        new MouseAdapter() {
          @Override
          public void mouseClicked(MouseEvent event) {
            if (event.getClickCount() == 2) {
              event.consume();
            }
          }
        };
    assertEquals(List.of(Action.CLICK, Action.DOUBLE_CLICK), heededBy(listener));
  }

  @Test
  void codeThatHandsTheEventOnMayAskAnything() {
    MouseAdapter listener =
        new MouseAdapter() {
          @Override
          public void mousePressed(MouseEvent event) {
            handleElsewhere(event);
          }
        };
    assertEquals(
        List.of(Action.CLICK, Action.DOUBLE_CLICK, Action.RIGHT_CLICK), heededBy(listener));
    assertFalse(HeededGestures.passesClicksOn(panelWith(listener)));
  }

  @Test
  void anOverlayThatDispatchesPassesClicksOn() {
    MouseAdapter listener =
        new MouseAdapter() {
          @Override
          public void mouseDragged(MouseEvent event) {
            event.getComponent().getParent().dispatchEvent(event);
          }
        };
    assertEquals(List.of(Action.DRAG), heededBy(listener));
    assertTrue(HeededGestures.passesClicksOn(panelWith(listener)));
  }
}
