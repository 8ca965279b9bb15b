/** Finds out which of the app's code has run. */
package luthier.agent.reach;
