/**
 * Reads the app's class files, and runs none of their code, to tell what a listener does. The host
 * matches the widgets of two versions by that.
 */
package luthier.agent.bytecode;
