/**
 * The JVM that the agent lives in: its threads, its closed packages, its coverage data, and which
 * of its classes are the app's.
 */
package luthier.agent.jvm;
