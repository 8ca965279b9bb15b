package depth;

import java.io.File;
import java.io.IOException;
import org.jacoco.cli.internal.core.analysis.Analyzer;
import org.jacoco.cli.internal.core.analysis.CoverageBuilder;
import org.jacoco.cli.internal.core.analysis.IBundleCoverage;
import org.jacoco.cli.internal.core.analysis.ICounter;
import org.jacoco.cli.internal.core.tools.ExecFileLoader;

/**
 * Counts lines with JaCoCo. The first argument is a folder of classes, and each further one a class
 * path of data files. For each it prints how many lines have run in the files so far, of how many.
 * Of classes without line numbers it counts the instructions.
 */
public final class Lines {
  private Lines() {}

  public static void main(String[] args) throws IOException {
    ExecFileLoader data = new ExecFileLoader();
    for (int group = 1; group < args.length; group++) {
      for (String file : args[group].split(File.pathSeparator)) {
        if (!file.isEmpty()) {
          data.load(new File(file));
        }
      }
      CoverageBuilder coverage = new CoverageBuilder();
      new Analyzer(data.getExecutionDataStore(), coverage).analyzeAll(new File(args[0]));
      IBundleCoverage app = coverage.getBundle("app");
      boolean hasLines = app.getLineCounter().getTotalCount() > 0;
      ICounter lines = hasLines ? app.getLineCounter() : app.getInstructionCounter();
      System.out.println(lines.getCoveredCount() + " " + lines.getTotalCount());
    }
  }
}
