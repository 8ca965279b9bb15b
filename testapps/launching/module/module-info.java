/** Holds {@code launching.Plain}, and neither exports nor opens anything. Needs Java 9. */
module testapp {
  requires java.desktop;
}
