//! The variables by which the user's desktop would change an app, and which it does not inherit.
//!
//! A model must not depend on whether it was ripped at a desk or on a server.

use tokio::process::Command;

/// A name that ends in `*` stands for all that begin so.
const VARIABLES: [&[&str]; 6] = [
    // Which desktop it is, by which Swing chooses the system's look, and where its settings are.
    &["XDG_*", "DESKTOP_*", "GDMSESSION", "GNOME_*", "KDE_*", "KDEDIRS", "MATE_*", "CINNAMON_*"],
    // Themes, scale and the drawing of text.
    &["GDK_*", "GTK_*", "GTK2_*", "GTK3_*", "QT_*", "XCURSOR_*", "XENVIRONMENT", "FREETYPE_*"],
    // The same for Java alone.
    &["J2D_*", "_JAVA_AWT_*", "_AWT_*", "AWT_TOOLKIT", "SWT_GTK*"],
    // Language and input methods.
    &["LANG", "LANGUAGE", "LC_*", "FC_LANG", "XMODIFIERS", "XCOMPOSE*", "XKB_*", "IBUS_*"],
    // The session's services.
    &["DBUS_*", "AT_SPI_*", "DCONF_*", "GSETTINGS_*", "SESSION_MANAGER", "ICEAUTHORITY", "PULSE_*"],
    // Other ways to the user's screen.
    &["WAYLAND_*", "SWAYSOCK", "I3SOCK", "HYPRLAND_*", "WINDOWID", "BROWSER"],
];

/// On the user's own display, a window would be tiny or blank without these.
const FOR_A_PERSON: [&str; 4] =
    ["GDK_SCALE", "GDK_DPI_SCALE", "J2D_UISCALE", "_JAVA_AWT_WM_NONREPARENTING"];

fn is_withheld(name: &str, headed: bool) -> bool {
    let fits = |pattern: &&str| match pattern.strip_suffix('*') {
        Some(beginning) => name.starts_with(beginning),
        None => name == *pattern,
    };
    VARIABLES.into_iter().flatten().any(fits) && !(headed && FOR_A_PERSON.contains(&name))
}

pub fn withhold_variables(command: &mut Command, headed: bool) {
    for (name, _) in std::env::vars_os() {
        if is_withheld(&name.to_string_lossy(), headed) {
            command.env_remove(name);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::is_withheld;

    #[test]
    fn on_the_users_display_the_app_gets_the_scale_but_not_the_look() {
        assert!(is_withheld("GDK_SCALE", false) && !is_withheld("GDK_SCALE", true));
        assert!(is_withheld("XDG_CURRENT_DESKTOP", true));
    }
}
