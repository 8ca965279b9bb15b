package luthier.agent.text;

import java.awt.Component;
import java.awt.Container;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.swing.AbstractButton;
import javax.swing.Icon;
import javax.swing.ImageIcon;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.plaf.basic.BasicHTML;
import javax.swing.text.JTextComponent;
import luthier.agent.jvm.AppCode;
import luthier.agent.swing.snapshot.Groups;

/** The text that a person sees. */
public final class Texts {
  private static final int LONGEST = 400;
  private static final Pattern BREAK = Pattern.compile("(?i)</?(br|p|div|td|tr|li|h\\d)\\b[^>]*>");
  private static final Pattern TAG = Pattern.compile("(?is)<head>.*?</head>|<[^>]*>");
  private static final Pattern CODE = Pattern.compile("&#(\\d{1,6});");
  private static final Pattern IDENTITY = Pattern.compile("^[\\w.$]+@\\p{XDigit}{1,8}$");

  private Texts() {}

  public static String cut(String text, int most) {
    return text.length() <= most ? text : text.substring(0, most);
  }

  /** Without markup, on one line, and short enough for a name. */
  public static String plain(String text) {
    if (text == null) {
      return "";
    }
    String shown = BasicHTML.isHTMLString(text) ? withoutMarkup(cut(text, 20 * LONGEST)) : text;
    return oneLine(shown, LONGEST);
  }

  /** Without markup and on one line, however long. */
  public static String whole(String text) {
    if (text == null) {
      return "";
    }
    return oneLine(BasicHTML.isHTMLString(text) ? withoutMarkup(text) : text, Integer.MAX_VALUE);
  }

  /** The start of a whole text, short enough for a name. */
  public static String brief(String whole) {
    return whole.length() <= LONGEST ? whole : cut(whole, LONGEST).trim();
  }

  private static String oneLine(String text, int most) {
    StringBuilder line = new StringBuilder();
    for (int i = 0; i < text.length() && line.length() < most; i++) {
      char c = text.charAt(i);
      if (!Character.isWhitespace(c) && !Character.isSpaceChar(c)) {
        line.append(c);
      } else if (line.length() > 0 && line.charAt(line.length() - 1) != ' ') {
        line.append(' ');
      }
    }
    return line.toString().trim();
  }

  private static String withoutMarkup(String html) {
    Matcher code = CODE.matcher(TAG.matcher(BREAK.matcher(html).replaceAll(" ")).replaceAll(""));
    StringBuffer text = new StringBuffer();
    while (code.find()) {
      String character = new String(Character.toChars(Integer.parseInt(code.group(1))));
      code.appendReplacement(text, Matcher.quoteReplacement(character));
    }
    return code.appendTail(text)
        .toString()
        .replace("&nbsp;", " ")
        .replace("&lt;", "<")
        .replace("&gt;", ">")
        .replace("&quot;", "\"")
        .replace("&amp;", "&");
  }

  /** All that a renderer shows for a cell. The value's own text serves if it paints by itself. */
  public static String rendered(Component renderer, Object value) {
    String shown = within(renderer);
    if (!shown.isEmpty() || value == null) {
      return shown;
    }
    String own = whole(value.toString());
    return IDENTITY.matcher(own).matches() ? "" : own;
  }

  /** The captions of a component and of everything in it. */
  public static String within(Component component) {
    if (component instanceof JLabel) {
      return whole(((JLabel) component).getText());
    } else if (component instanceof AbstractButton) {
      return whole(((AbstractButton) component).getText());
    } else if (component instanceof JTextComponent) {
      return whole(((JTextComponent) component).getText());
    }
    StringBuilder text = new StringBuilder();
    if (component instanceof Container) {
      for (Component child : ((Container) component).getComponents()) {
        text.append(' ').append(child.isVisible() ? within(child) : "");
      }
    }
    return whole(text.toString());
  }

  /** For a message, such as {@code a JButton "Save"}. */
  public static String describe(Component component) {
    Class<?> type = component.getClass();
    while (!AppCode.isJdk(type.getName()) || type.getSimpleName().isEmpty()) {
      type = type.getSuperclass();
    }
    String label = component instanceof JComponent ? Groups.labelOf((JComponent) component) : "";
    String name = component instanceof JTextComponent ? label : brief(within(component));
    return "a " + type.getSimpleName() + (name.isEmpty() ? "" : " \"" + name + "\"");
  }

  /** The file that an icon was loaded from, without its folder. */
  public static String iconName(Icon icon) {
    String source = icon instanceof ImageIcon ? ((ImageIcon) icon).getDescription() : null;
    return source == null ? "" : plain(source.substring(source.lastIndexOf('/') + 1));
  }
}
