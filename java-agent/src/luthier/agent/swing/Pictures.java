package luthier.agent.swing;

import java.awt.Graphics;
import java.awt.Rectangle;
import java.awt.Window;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import javax.swing.RootPaneContainer;

/** Has the app paint its windows once more, where the host cannot read what the screen shows. */
public final class Pictures {
  private Pictures() {}

  /** On the event thread. In Base64, with the bytes blue, green, red and 0 for each pixel. */
  public static String of(Rectangle area) {
    BufferedImage image = new BufferedImage(area.width, area.height, BufferedImage.TYPE_INT_RGB);
    List<Window> windows = WindowStack.showing();
    Arrays.stream(Window.getWindows())
        .filter(window -> window.isShowing() && Popups.isCarrier(window))
        .forEach(windows::add);
    Graphics whole = image.getGraphics();
    for (Window window : windows) {
      Rectangle at = window.getBounds();
      if (at.intersects(area)) {
        paint(window, whole.create(at.x - area.x, at.y - area.y, at.width, at.height));
      }
    }
    int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    ByteBuffer bytes = ByteBuffer.allocate(4 * pixels.length).order(ByteOrder.LITTLE_ENDIAN);
    bytes.asIntBuffer().put(pixels);
    return Base64.getEncoder().encodeToString(bytes.array());
  }

  /** The system draws a window's frame, which is left blank here. */
  private static void paint(Window window, Graphics graphics) {
    graphics.setColor(window.getBackground());
    graphics.fillRect(0, 0, window.getWidth(), window.getHeight());
    if (window instanceof RootPaneContainer) {
      // Printed, a table would hide its selection.
      window.paint(graphics);
    } else {
      window.printAll(graphics);
    }
    graphics.dispose();
  }
}
