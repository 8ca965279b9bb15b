/**
 * Waits until the app has finished reacting to a step, by watching its threads, timers and child
 * processes.
 */
package luthier.agent.settle;
