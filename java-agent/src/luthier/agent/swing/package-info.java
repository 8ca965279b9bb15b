/**
 * What every use of Swing and AWT needs: the event thread, the stack of windows, and open menus.
 */
package luthier.agent.swing;
