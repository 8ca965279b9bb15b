/**
 * A program that the host runs by itself, to learn what goes into the class-data archives that make
 * a launch faster.
 */
package luthier.agent.archive;
