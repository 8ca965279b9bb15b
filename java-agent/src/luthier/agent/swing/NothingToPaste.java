package luthier.agent.swing;

import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.Transferable;
import java.awt.datatransfer.UnsupportedFlavorException;

/** What an empty clipboard holds. */
public final class NothingToPaste implements Transferable {
  @Override
  public DataFlavor[] getTransferDataFlavors() {
    return new DataFlavor[0];
  }

  @Override
  public boolean isDataFlavorSupported(DataFlavor flavor) {
    return false;
  }

  @Override
  public Object getTransferData(DataFlavor flavor) throws UnsupportedFlavorException {
    throw new UnsupportedFlavorException(flavor);
  }
}
