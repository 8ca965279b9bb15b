//! `${worker}` and `${env:NAME}` in values and arguments.
//!
//! They are expanded at the last moment, so files hold only the placeholder. What comes from the
//! environment counts as a secret, and is taken out of every text that the app gives back.

use std::cmp::Reverse;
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

    pub fn names_a_secret(text: &str) -> bool {
        PLACEHOLDER.captures_iter(text).any(|found| found.get(1).is_some())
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

    /// What a person typed, as a step stores it: with a placeholder for each secret. `otherwise`
    /// is applied to the text between them.
    pub fn with_placeholders(&self, text: &str, otherwise: impl Fn(&str) -> String) -> String {
        let (mut stored, mut rest) = (String::new(), text);
        loop {
            let secrets = self.secrets.iter().filter(|(_, secret)| !secret.is_empty());
            let found =
                secrets.filter_map(|(name, secret)| Some((rest.find(secret)?, name, secret)));
            // One secret may be the beginning of another.
            let first = found.min_by_key(|&(at, _, secret)| (at, Reverse(secret.len())));
            let Some((at, name, secret)) = first else { return stored + &otherwise(rest) };
            stored += &format!("{}${{env:{name}}}", otherwise(&rest[..at]));
            rest = &rest[at + secret.len()..];
        }
    }

    pub fn redact(&self, text: &str) -> String {
        let mut secrets: Vec<&String> = self.secrets.values().filter(|s| !s.is_empty()).collect();
        // One secret may be part of another.
        secrets.sort_by_key(|secret| Reverse(secret.len()));
        secrets.into_iter().fold(text.to_owned(), |text, secret| text.replace(secret, "***"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_typed_secret_is_stored_as_the_placeholder_that_brings_it_back() {
        let secrets = [("SHORT", "env"), ("LONG", "env42")];
        let variables = Variables { secrets: secrets.map(|(a, b)| (a.into(), b.into())).into() };
        let stored = variables.with_placeholders("env42 and env!", |rest| variables.redact(rest));
        assert_eq!(stored, "${env:LONG} and ${env:SHORT}!");
        assert_eq!(variables.expand(&stored, 0), "env42 and env!");
    }
}
