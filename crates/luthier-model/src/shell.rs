//! Commands for a person to copy.

use crate::platform::quoted;

/// A line that gives `luthier` these arguments: in a POSIX shell, or on Windows in PowerShell.
pub fn command(arguments: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "-_./:=".contains(c);
    let word = |text: &str| match !text.is_empty() && text.chars().all(is_plain) {
        true => text.to_owned(),
        false => quoted(text),
    };
    let words = arguments.into_iter().map(|argument| word(argument.as_ref()));
    words.fold("luthier".to_owned(), |line, word| format!("{line} {word}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_stays_one_word_that_does_nothing() {
        let line = command(["replay", "my tests", "--name=$(rm x); `y`", ""]);
        assert_eq!(line, "luthier replay 'my tests' '--name=$(rm x); `y`' ''");
        assert!([r"luthier 'it'\''s'", "luthier 'it''s'"].contains(&&*command(["it's"])));
    }
}
