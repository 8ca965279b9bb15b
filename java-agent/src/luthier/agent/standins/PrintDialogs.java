package luthier.agent.standins;

import java.awt.print.PageFormat;
import java.awt.print.PrinterJob;
import javax.print.attribute.HashPrintRequestAttributeSet;

/** Shows the JDK's own dialogs for printing, as on Linux. */
public final class PrintDialogs {
  private PrintDialogs() {}

  public static boolean askToPrint(Object job) {
    return ((PrinterJob) job).printDialog(new HashPrintRequestAttributeSet());
  }

  /** A test can only confirm the page, or cancel, in which case the app gets its own object. */
  public static PageFormat askForThePage(Object job, PageFormat page) {
    PageFormat chosen = ((PrinterJob) job).pageDialog(new HashPrintRequestAttributeSet());
    return chosen == null ? page : (PageFormat) page.clone();
  }
}
