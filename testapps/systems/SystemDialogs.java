package systems;

import java.awt.EventQueue;
import java.awt.FileDialog;
import java.awt.Frame;
import java.awt.event.ActionEvent;
import java.awt.print.PageFormat;
import java.awt.print.PrinterException;
import java.awt.print.PrinterJob;
import java.io.ByteArrayOutputStream;
import kit.Journal;
import kit.Ui;

/** Opens the dialogs that Windows would draw itself. Its file dialogs have no title. */
public final class SystemDialogs {
  public static void main(String[] args) {
    EventQueue.invokeLater(
        () ->
            Ui.show(
                Ui.frame(
                    "System dialogs",
                    Ui.button("Load", e -> file(e, FileDialog.LOAD)),
                    Ui.button("Store", e -> file(e, FileDialog.SAVE)),
                    Ui.button("Print", e -> Journal.note("prints " + job().printDialog())),
                    Ui.button("Page", e -> page()))));
  }

  private static void file(ActionEvent e, int mode) {
    FileDialog dialog = new FileDialog((Frame) Ui.windowOf(e), "", mode);
    dialog.setDirectory(System.getProperty("user.home"));
    dialog.setVisible(true);
    Journal.note("file " + dialog.getFile());
  }

  /** Only after Cancel does the app get its own object back. */
  private static void page() {
    PageFormat page = new PageFormat();
    Journal.note("new page " + (job().pageDialog(page) != page));
  }

  /** It prints to memory, as the machine may have no printer. */
  private static PrinterJob job() {
    PrinterJob job = PrinterJob.getPrinterJob();
    try {
      job.setPrintService(
          PrinterJob.lookupStreamPrintServices("application/postscript")[0].getPrintService(
              new ByteArrayOutputStream()));
    } catch (PrinterException e) {
      throw new IllegalStateException(e);
    }
    return job;
  }
}
