package choosers;

import java.awt.Color;
import java.awt.EventQueue;
import java.awt.FileDialog;
import java.awt.Frame;
import java.awt.event.ActionEvent;
import java.io.ByteArrayOutputStream;
import javax.print.DocFlavor;
import javax.print.PrintService;
import javax.print.ServiceUI;
import javax.print.StreamPrintServiceFactory;
import javax.print.attribute.HashPrintRequestAttributeSet;
import javax.swing.JColorChooser;
import kit.Journal;
import kit.Ui;

/** Opens AWT's file dialog, the colour chooser and the print dialog. */
public final class OtherChoosers {
  public static void main(String[] args) {
    EventQueue.invokeLater(
        () ->
            Ui.show(
                Ui.frame(
                    "Other choosers",
                    Ui.button("File", OtherChoosers::file),
                    Ui.button("Colour", OtherChoosers::colour),
                    Ui.button("Print", e -> print()))));
  }

  private static void file(ActionEvent e) {
    FileDialog dialog = new FileDialog((Frame) Ui.windowOf(e), "Export", FileDialog.SAVE);
    dialog.setDirectory(System.getProperty("user.home"));
    dialog.setVisible(true);
    Journal.note("file " + dialog.getFile());
  }

  private static void colour(ActionEvent e) {
    Color colour = JColorChooser.showDialog(Ui.windowOf(e), "Ink", Color.BLACK);
    Journal.note(
        colour == null ? "no colour" : String.format("colour %06x", colour.getRGB() & 0xffffff));
  }

  /** Offers a printer that writes to memory, as the machine may have none. */
  private static void print() {
    DocFlavor flavor = DocFlavor.SERVICE_FORMATTED.PAGEABLE;
    PrintService[] printers = {
      StreamPrintServiceFactory.lookupStreamPrintServiceFactories(flavor, "application/postscript")[
          0]
          .getPrintService(new ByteArrayOutputStream())
    };
    PrintService chosen =
        ServiceUI.printDialog(
            null, 50, 50, printers, null, flavor, new HashPrintRequestAttributeSet());
    Journal.note(chosen == null ? "not printed" : "printed");
  }
}
