/**
 * The mouse, the keyboard and the focus, used as a person would. Input that a person could not give
 * is refused.
 */
package luthier.agent.swing.input;
