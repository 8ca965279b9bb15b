/**
 * What the agent and the host say to each other, and the channel that carries it. The protocol is
 * written down in docs/protocol.md.
 */
package luthier.agent.protocol;
