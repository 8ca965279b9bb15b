//! The variables by which our options reach a JVM that a script or another JVM starts.

pub const USUAL: &str = "JAVA_TOOL_OPTIONS";

/// Its options win over those of the command line, so it is used only when the other is full.
pub const SPARE: &str = "_JAVA_OPTIONS";

/// Java 8 silently ignores a longer variable.
pub const MOST_BYTES: usize = 1023;

/// The options that hold our paths, first those for which the order does not matter.
const MOVABLE: [&str; 5] = [
    "-Xbootclasspath/a:",
    "-Djava.util.prefs.systemRoot=",
    "-XX:DumpLoadedClassList=",
    "-Djava.io.tmpdir=",
    "-Duser.home=",
];

/// The options of the `java` command that take the next word as their value.
const WITH_A_VALUE: [&str; 9] = [
    "--add-exports",
    "--add-modules",
    "--add-opens",
    "--add-reads",
    "--enable-native-access",
    "--limit-modules",
    "--module-path",
    "--patch-module",
    "--upgrade-module-path",
];

#[derive(Debug, PartialEq)]
pub struct ToolOptions {
    pub usual: String,
    /// `None` if it is left as it is.
    pub spare: Option<String>,
}

impl ToolOptions {
    /// `inherited` gives what a variable holds already. `is_ours` tells a path of this launch.
    pub fn new(
        mut options: Vec<String>,
        inherited: impl Fn(&str) -> Option<String>,
        is_ours: impl Fn(&str) -> bool,
    ) -> Self {
        let text = |name: &str, options: &[String]| {
            let options = options.iter().map(|option| quoted(option));
            Vec::from_iter(inherited(name).into_iter().chain(options)).join(" ")
        };
        let mut moved = Vec::new();
        for start in MOVABLE {
            if text(USUAL, &options).len() <= MOST_BYTES {
                break;
            }
            let found = options.iter().position(|it| it.starts_with(start) && is_ours(it));
            moved.extend(found.map(|position| options.remove(position)));
        }
        Self {
            usual: text(USUAL, &options),
            spare: (!moved.is_empty()).then(|| text(SPARE, &moved)),
        }
    }

    pub fn are_too_long_for_java_8(&self) -> bool {
        [&self.usual].into_iter().chain(&self.spare).any(|text| text.len() > MOST_BYTES)
    }
}

pub fn takes_a_value(word: &str) -> bool {
    word == "-p" || WITH_A_VALUE.contains(&word)
}

/// Only the `java` command takes `--add-opens X`. The JVM itself needs `--add-opens=X`.
pub fn joined(words: impl IntoIterator<Item = String>) -> Vec<String> {
    let (mut words, mut options) = (words.into_iter(), Vec::new());
    while let Some(word) = words.next() {
        let name = if word == "-p" { "--module-path" } else { &word };
        let value = takes_a_value(&word).then(|| words.next()).flatten();
        options.push(value.map_or_else(|| word.clone(), |value| format!("{name}={value}")));
    }
    options
}

/// The JVM splits the variable at spaces outside quotes, and knows no escapes.
fn quoted(option: &str) -> String {
    if option.contains(|c: char| c.is_whitespace() || c == '"' || c == '\'') {
        format!("\"{}\"", option.replace('"', "\"'\"'\""))
    } else {
        option.to_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn our_paths_move_to_the_spare_variable_only_until_the_usual_one_fits() {
        let of_a_folder = |length: usize| {
            let folder = format!("/ours{}", "s".repeat(length));
            let starts = ["-javaagent:", "-Djava.io.tmpdir=", "-Duser.home=", "-Xbootclasspath/a:"];
            let options = Vec::from(starts.map(|start| format!("{start}{folder}")));
            ToolOptions::new(options, |_| Some("-Dmine".into()), |it| it.contains("/ours"))
        };
        assert_eq!(of_a_folder(50).spare, None);
        let long = of_a_folder(300);
        assert!(long.spare.as_ref().unwrap().starts_with("-Dmine -Xbootclasspath"));
        assert!(long.usual.contains("-Duser.home") && !long.are_too_long_for_java_8());
        assert!(of_a_folder(600).are_too_long_for_java_8());
    }

    #[test]
    fn an_option_gets_its_value_in_one_word() {
        let words = ["--add-opens", "a/b=c", "--add-reads=d", "-p", "lib", "-ea"].map(String::from);
        assert_eq!(
            joined(words),
            ["--add-opens=a/b=c", "--add-reads=d", "--module-path=lib", "-ea"]
        );
    }
}
