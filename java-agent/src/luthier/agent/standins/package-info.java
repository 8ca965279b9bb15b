/**
 * Stand-ins for what Windows and macOS do outside Java: their dialogs, into which the agent cannot
 * see, their clipboard, which all apps share with the user, and the pointer with its drags. With
 * them a test has the same steps on every system.
 */
package luthier.agent.standins;
