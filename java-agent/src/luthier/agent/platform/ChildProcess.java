package luthier.agent.platform;

/** A process that the app has started, as it was at one moment. */
public final class ChildProcess {
  public final String program;
  public final String commandLine;

  /** Whether it, or a process that it has started, wants a core. */
  public final boolean isBusy;

  public ChildProcess(String program, String commandLine, boolean isBusy) {
    this.program = program;
    this.commandLine = commandLine;
    this.isBusy = isBusy;
  }
}
