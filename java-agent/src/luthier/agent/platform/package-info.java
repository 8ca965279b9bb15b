/**
 * The only package that knows an operating system. To support another, implement {@code Platform}
 * and add it to {@code Platforms}.
 */
package luthier.agent.platform;
