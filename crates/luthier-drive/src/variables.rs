//! `${worker}` and `${env:NAME}` in values and arguments.
//!
//! They are expanded at the last moment, so files hold only the placeholder. What comes from the
//! environment counts as a secret, and is taken out of every text that the app gives back.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

static PLACEHOLDER: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\$\{(?:worker|env:(\w+))\}").expect("a valid pattern"));

#[derive(Clone, Default)]
pub struct Variables {
    secrets: BTreeMap<String, String>,
}

impl fmt::Debug for Variables {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_list().entries(self.secrets.keys()).finish()
    }
}

impl Variables {
    /// Reads the environment variables that `text` names. The error is the name of an unset one.
    pub fn declare(&mut self, text: &str) -> Result<(), String> {
        for name in PLACEHOLDER.captures_iter(text).filter_map(|c| c.get(1)) {
            let name = name.as_str().to_owned();
            let Ok(value) = std::env::var(&name) else { return Err(name) };
            self.secrets.insert(name, value);
        }
        Ok(())
    }

    /// The name of a secret in `text` that was not declared.
    pub fn undeclared<'t>(&self, text: &'t str) -> Option<&'t str> {
        let mut names = PLACEHOLDER.captures_iter(text).filter_map(|c| Some(c.get(1)?.as_str()));
        names.find(|&name| !self.secrets.contains_key(name))
    }

    pub fn expand(&self, text: &str, worker: usize) -> String {
        let value = |found: &Captures| match found.get(1) {
            Some(name) => self.secrets.get(name.as_str()).cloned().unwrap_or(found[0].to_owned()),
            None => worker.to_string(),
        };
        PLACEHOLDER.replace_all(text, value).into_owned()
    }

    /// Whether `text` holds a secret.
    pub fn is_in(&self, text: &str) -> bool {
        self.secrets.values().any(|secret| !secret.is_empty() && text.contains(secret))
    }

    pub fn redact(&self, text: &str) -> String {
        let mut secrets: Vec<&String> = self.secrets.values().filter(|s| !s.is_empty()).collect();
        // One secret may be part of another.
        secrets.sort_by_key(|secret| std::cmp::Reverse(secret.len()));
        secrets.into_iter().fold(text.to_owned(), |text, secret| text.replace(secret, "***"))
    }
}
