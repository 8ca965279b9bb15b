/**
 * Describes everything that the app shows, as a list of nodes. It walks the windows and lets a
 * driver describe each widget.
 */
package luthier.agent.swing.snapshot;
