/**
 * One driver for each family of widgets, which describes and operates it. To support a new family,
 * implement {@code Driver} here and add it to the list in {@code Drivers}.
 */
package luthier.agent.swing.drivers;
