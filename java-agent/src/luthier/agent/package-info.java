/**
 * The agent that runs inside the app's JVM. It describes, performs and reports, and leaves every
 * decision to the host. {@code Boot} is the entry point, and {@code RequestHandler} hands each
 * request to the package that does the work.
 */
package luthier.agent;
