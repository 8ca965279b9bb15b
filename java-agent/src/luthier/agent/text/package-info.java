/** Texts as a person sees them: without markup, cut to size, and compared whatever their format. */
package luthier.agent.text;
