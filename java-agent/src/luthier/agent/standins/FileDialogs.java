package luthier.agent.standins;

import java.awt.Component;
import java.awt.EventQueue;
import java.awt.FileDialog;
import java.awt.Window;
import java.io.File;
import java.io.FilenameFilter;
import java.lang.reflect.InvocationTargetException;
import java.util.Objects;
import javax.swing.JButton;
import javax.swing.JDialog;
import javax.swing.JFileChooser;
import javax.swing.JTextField;
import javax.swing.UIManager;
import javax.swing.filechooser.FileFilter;
import luthier.agent.jvm.JdkAccess;
import luthier.agent.swing.Descendants;
import luthier.agent.swing.drivers.ChooserDriver;

/** Shows Swing's file chooser in place of AWT's file dialog. */
public final class FileDialogs {
  private FileDialogs() {}

  /** Like the method that it replaces, it returns once a file is chosen, on whichever thread. */
  public static void show(Object dialog) {
    if (EventQueue.isDispatchThread()) {
      ask((FileDialog) dialog);
      return;
    }
    try {
      EventQueue.invokeAndWait(() -> ask((FileDialog) dialog));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } catch (InvocationTargetException e) {
      throw new IllegalStateException(e.getCause());
    }
  }

  private static void ask(FileDialog dialog) {
    JFileChooser chooser = chooserLike(dialog);
    Window owner = dialog.getOwner();
    boolean saves = dialog.getMode() == FileDialog.SAVE;
    int answer = saves ? chooser.showSaveDialog(owner) : chooser.showOpenDialog(owner);
    File[] files = {};
    if (answer == JFileChooser.APPROVE_OPTION) {
      files =
          dialog.isMultipleMode()
              ? chooser.getSelectedFiles()
              : new File[] {chooser.getSelectedFile()};
    }
    File first = files.length == 0 ? null : files[0].getAbsoluteFile();
    dialog.setFile(first == null ? null : first.getName());
    dialog.setDirectory(first == null ? null : withASeparator(first.getParent()));
    try {
      JdkAccess.openPackages(FileDialog.class, "java.awt");
      JdkAccess.accessible(FileDialog.class.getDeclaredMethod("setFiles", File[].class))
          .invoke(dialog, (Object) files);
    } catch (ReflectiveOperationException e) {
      throw JdkAccess.unsupported(e);
    }
  }

  private static String withASeparator(String folder) {
    return folder == null || folder.endsWith(File.separator) ? folder : folder + File.separator;
  }

  private static JFileChooser chooserLike(FileDialog dialog) {
    JFileChooser chooser = new Chooser(dialog);
    if (dialog.getMode() == FileDialog.LOAD) {
      // That is what AWT's own dialog says on Linux, and so what a test from there names.
      chooser.setApproveButtonText(UIManager.getString("OptionPane.okButtonText"));
    }
    chooser.setMultiSelectionEnabled(dialog.isMultipleMode());
    if (dialog.getFile() != null) {
      chooser.setSelectedFile(new File(dialog.getFile()));
    }
    FilenameFilter filter = dialog.getFilenameFilter();
    if (filter != null) {
      chooser.setFileFilter(
          new FileFilter() {
            @Override
            public boolean accept(File file) {
              return file.isDirectory() || filter.accept(file.getParentFile(), file.getName());
            }

            @Override
            public String getDescription() {
              return "Files that the app takes";
            }
          });
    }
    return chooser;
  }

  /** It has the title of the dialog that it stands in for, even if that is empty. */
  private static final class Chooser extends JFileChooser {
    private static final long serialVersionUID = 1;

    private final String title;

    Chooser(FileDialog dialog) {
      super(dialog.getDirectory());
      title = dialog.getTitle();
    }

    @Override
    protected JDialog createDialog(Component parent) {
      JDialog window = super.createDialog(parent);
      window.setTitle(title);
      for (JButton button : Descendants.of(this, JButton.class)) {
        if (ChooserDriver.fires(button, APPROVE_SELECTION)) {
          button.addActionListener(event -> cancelIfNothingIsNamed(button));
        }
      }
      return window;
    }

    /** AWT's own dialog then closes with no file on Linux, and generated tests rely on that. */
    private void cancelIfNothingIsNamed(JButton approve) {
      boolean entersAFolder =
          !Objects.equals(approve.getText(), getUI().getApproveButtonText(this));
      JTextField name = Descendants.first(this, JTextField.class);
      if (!entersAFolder && name != null && name.getText().isEmpty()) {
        cancelSelection();
      }
    }
  }
}
