/**
 * Notes all that a launch depends on: the methods that ran, the files and entries that were read,
 * and what cannot be traced. The host works out the digests.
 */
package luthier.agent.footprint;
