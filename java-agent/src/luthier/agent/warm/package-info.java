/** Starts the app again and again in one JVM, and removes what each run leaves behind. */
package luthier.agent.warm;
