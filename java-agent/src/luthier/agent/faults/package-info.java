/** Reports what goes wrong in the app without being asked: uncaught exceptions and deadlocks. */
package luthier.agent.faults;
