//! `luthier-known.toml`: the faults that a team has accepted, so that CI fails only on new ones.

use std::path::Path;
use std::sync::LazyLock;

use luthier_model::{FileError, files};
use regex_lite::Regex;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub const DEFAULT_KNOWN: &str = "luthier-known.toml";

const HEADING: &str = "# Faults that `luthier smoke` lists as known, and does not fail for.\n";

/// Accepted faults.
#[derive(Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Known {
    #[serde(default)]
    known: Vec<Entry>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Entry {
    /// As `smoke` prints it. Line numbers do not count.
    cause: String,
    /// For people, such as a ticket's number.
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<String>,
}

/// Line numbers and the numbers of anonymous classes and lambdas shift with every edit.
fn lasting(cause: &str) -> String {
    static SHIFTING: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"(?:(\.\w+):|\$)\d+").expect("the pattern is valid"));
    SHIFTING.replace_all(cause.trim(), "$1").into_owned()
}

impl Known {
    /// The named file, or else the usual one if it is there.
    pub(crate) fn load(named: Option<&Path>) -> Result<Self, FileError> {
        let usual = Some(Path::new(DEFAULT_KNOWN)).filter(|path| path.exists());
        named.or(usual).map_or(Ok(Self::default()), files::read_toml)
    }

    pub(crate) fn has(&self, cause: &str) -> bool {
        self.known.iter().any(|entry| lasting(&entry.cause) == lasting(cause))
    }

    /// Adds the causes below what the file already says.
    pub(crate) fn append(path: &Path, causes: &[&str]) -> Result<(), FileError> {
        let entry = |cause: &&str| Entry { cause: cause.to_string(), note: None };
        let added = toml::to_string(&Self { known: causes.iter().map(entry).collect() });
        let added = added.map_err(|error| FileError::new(path, error.to_string()))?;
        let before = if path.exists() { files::read_text(path)? } else { HEADING.to_owned() };
        let line_end = if before.contains("\r\n") { "\r\n" } else { "\n" };
        let text = before.trim_end().to_owned() + &format!("\n\n{added}").replace('\n', line_end);
        files::parse_toml::<Self>(path, &text)?;
        files::check_output(path, &[])?;
        files::write_atomically(path, |out| out.write_all(text.as_bytes()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fault_stays_known_when_its_code_moves() {
        let cause = "NullPointerException at a.B$2.run(B.java:17)".to_owned();
        let known = Known { known: vec![Entry { cause, note: None }] };
        assert!(known.has("NullPointerException at a.B$3.run(B.java:25)"));
        assert!(!known.has("NullPointerException at a.B$2.stop(B.java:17)"));
    }
}
