//! A step or an expectation that is given on its own, and not in a file.

use std::str::FromStr;

use serde::{Deserialize, Deserializer, de};

use super::entry::Entry;
use super::{Expectation, Line, Seconds, Step, Test};

/// It is written as an item of a test's `steps` is.
#[derive(Clone, Debug, PartialEq)]
pub enum Instruction {
    Perform(Step),
    /// With its timeout.
    Expect(Box<Expectation>, Option<Seconds>),
}

impl<'de> Deserialize<'de> for Instruction {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Entry::deserialize(deserializer)? {
            Entry::Step(step) => Ok(Self::Perform(step)),
            Entry::Expectation(expectation, timeout) => Ok(Self::Expect(expectation, timeout)),
            Entry::Use(..) => Err(de::Error::custom("only a suite's file can `use` a sequence")),
        }
    }
}

impl FromStr for Instruction {
    type Err = String;

    /// Reads an address, an address with ` = value`, or a line of a suite in TOML.
    fn from_str(typed: &str) -> Result<Self, String> {
        let typed = typed.trim();
        if typed.starts_with(['{', '"']) {
            let value = toml::de::ValueDeserializer::parse(typed.trim_end_matches(','));
            return value.and_then(Self::deserialize).map_err(|error| error.message().to_owned());
        }
        Ok(Self::Perform(match typed.split_once(" = ") {
            Some((event, value)) => {
                let unquoted = serde_json::from_str(value).unwrap_or_else(|_| value.to_owned());
                Step::new(event).with_value(Some(unquoted))
            }
            None => Step::new(typed),
        }))
    }
}

impl Instruction {
    pub fn as_a_line(&self) -> Line<'_> {
        match self {
            Self::Perform(step) => Line::Step(step),
            Self::Expect(expectation, timeout) => {
                Line::Expectation { expectation, timeout: *timeout }
            }
        }
    }

    pub fn address(&self) -> &str {
        self.as_a_line().address()
    }

    pub fn with_address(mut self, address: &str) -> Self {
        match &mut self {
            Self::Perform(step) => address.clone_into(&mut step.event),
            Self::Expect(expectation, _) => address.clone_into(&mut expectation.target),
        }
        self
    }
}

impl From<Line<'_>> for Instruction {
    fn from(line: Line) -> Self {
        match line {
            Line::Step(step) => Self::Perform(Step { then: Vec::new(), ..step.clone() }),
            Line::Expectation { expectation, timeout } => {
                Self::Expect(Box::new(expectation.clone()), timeout)
            }
        }
    }
}

impl Test {
    /// Adds a line at its end.
    pub fn push(&mut self, instruction: Instruction) {
        match instruction {
            Instruction::Perform(step) => self.steps.push(step),
            Instruction::Expect(expectation, timeout) => {
                if let Some(timeout) = timeout {
                    let mut settings = self.settings();
                    settings.expectation_timeouts.insert(self.expectations().count(), timeout);
                    *self = std::mem::take(self).with_settings(&settings);
                }
                self.last_expectations().push(*expectation);
            }
        }
    }

    /// The test with these files in its app's home. Their paths start from the working folder.
    pub fn with_files(self, files: super::HomeFiles) -> Result<Self, String> {
        let files = super::home_files::located(files, std::path::Path::new("suite"))?;
        let settings = super::Settings { files, ..self.settings() };
        Ok(self.with_settings(&settings))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_typed_line_is_read_as_a_suite_would_have_it() {
        let mut test = Test::default();
        let lines = [
            "main > Go",
            "Find > Text = a = b",
            r#"Find > Text = " two\n""#,
            r#"{ expect = "main > Status", text = 5, timeout = 2 },"#,
        ];
        lines.into_iter().for_each(|line| test.push(line.parse().unwrap()));
        let expected = serde_json::json!([
            "main > Go",
            { "event": "Find > Text", "value": "a = b" },
            { "event": "Find > Text", "value": " two\n" },
            { "expect": "main > Status", "text": "5", "timeout": 2 },
        ]);
        assert_eq!(serde_json::to_value(&test).unwrap()["steps"], expected);
    }

    #[test]
    fn a_mistyped_key_is_named() {
        let error = r#"{ expect = "main", txet = "a" }"#.parse::<Instruction>().unwrap_err();
        assert!(error.contains("txet"), "{error}");
    }
}
