//! The names of temporary folders, which must not get into what two launches compare.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex_lite::Regex;

/// Short, as Java 8 ignores a long `JAVA_TOOL_OPTIONS`, and like no word that an app would show.
/// The agent's `RunFolders` knows it too.
pub const PREFIX: &str = "lthr-";

static RANDOM_NAME: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(&format!("{PREFIX}[A-Za-z0-9]{{6}}")).expect("a valid pattern"));

/// Puts a fixed word in place of each. Only an app with no sandbox sees them.
pub fn without_random_names(text: &str) -> Cow<'_, str> {
    match text.contains(PREFIX) {
        true => RANDOM_NAME.replace_all(text, "luthier"),
        false => Cow::Borrowed(text),
    }
}
