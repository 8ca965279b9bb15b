package luthier.agent.platform;

/**
 * Tells which threads want a core. Their states in Java do not: a thread that has been woken still
 * reads as waiting until it runs, which on a loaded machine is long after.
 */
public interface Scheduler {
  /** Begins a wait. A thread that computes for too long within one is ignored from then on. */
  void begin();

  /** Whether a thread of the app, other than the caller, is running or ready to. */
  boolean anyRunnable();
}
