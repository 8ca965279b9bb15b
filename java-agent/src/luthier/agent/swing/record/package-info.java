/** Watches what a person or another test framework does to the app, and reports it as steps. */
package luthier.agent.swing.record;
