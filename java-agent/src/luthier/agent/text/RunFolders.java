package luthier.agent.text;

import java.util.regex.Pattern;

/** The host's folders have random names, which must not get into what two launches compare. */
public final class RunFolders {
  private static final Pattern RANDOM_NAME = Pattern.compile("lthr-[A-Za-z0-9]{6}");

  private RunFolders() {}

  public static String withoutRandomNames(String text) {
    return RANDOM_NAME.matcher(text).replaceAll("luthier");
  }
}
