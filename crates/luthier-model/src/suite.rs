//! Tests, and their JSON Lines file.

use std::collections::HashMap;
use std::fmt;
use std::path::Path;

use serde::de::{self, value::MapAccessDeserializer};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

use crate::DEFAULT_STATE;
use crate::files::{self, FileError};

/// An event to perform. In a file it is an id, or an object that says more.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub event: String,
    /// Whether the app should exit here. Unsaid, it may do so in a test's last step.
    pub exits: Option<bool>,
    value: Option<String>,
    spelling: Spelling,
}

/// How a step was written, so that a test that needs no repair is written back unchanged.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Spelling {
    Shortest,
    Object,
    /// The value was a number or a Boolean.
    Unquoted,
}

impl Step {
    pub fn new(event: impl Into<String>) -> Self {
        Self { event: event.into(), exits: None, value: None, spelling: Spelling::Shortest }
    }

    pub fn with_value(self, value: Option<String>) -> Self {
        Self { value, spelling: Spelling::Shortest, ..self }
    }

    /// The text to type, the row to select, the file to choose.
    pub fn value(&self) -> Option<&str> {
        self.value.as_deref()
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StepObject {
    event: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    value: Option<Value>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    exits: Option<bool>,
}

impl Serialize for Step {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.spelling == Spelling::Shortest && self.value.is_none() && self.exits.is_none() {
            return serializer.serialize_str(&self.event);
        }
        let value = self.value().map(|text| match self.spelling {
            Spelling::Unquoted => text.parse().unwrap_or_else(|_| text.into()),
            _ => text.into(),
        });
        StepObject { event: self.event.clone(), value, exits: self.exits }.serialize(serializer)
    }
}

struct StepVisitor;

impl<'de> de::Visitor<'de> for StepVisitor {
    type Value = Step;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an event's id, or an object with `event`")
    }

    fn visit_str<E: de::Error>(self, id: &str) -> Result<Step, E> {
        Ok(Step::new(id))
    }

    fn visit_map<A: de::MapAccess<'de>>(self, map: A) -> Result<Step, A::Error> {
        let StepObject { event, value, exits } =
            StepObject::deserialize(MapAccessDeserializer::new(map))?;
        let (value, spelling) = match value {
            None => (None, Spelling::Object),
            Some(Value::String(text)) => (Some(text), Spelling::Object),
            Some(v @ (Value::Number(_) | Value::Bool(_))) => {
                (Some(v.to_string()), Spelling::Unquoted)
            }
            Some(_) => return Err(de::Error::custom("a step's `value` must be text or a number")),
        };
        Ok(Step { event, exits, value, spelling })
    }
}

impl<'de> Deserialize<'de> for Step {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(StepVisitor)
    }
}

/// An initial state and a sequence of events.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Test {
    pub name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub state: Option<String>,
    pub steps: Vec<Step>,
    /// For a repaired test, the original's name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub repaired_from: Option<String>,
    /// For a repaired test, the ids whose loss makes the repair unfaithful.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lost: Option<Vec<String>>,
    /// For a repaired test, the ids that the repair put in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub inserted: Option<Vec<String>>,
}

impl Test {
    /// The name of the initial state.
    pub fn state(&self) -> &str {
        self.state.as_deref().unwrap_or(DEFAULT_STATE)
    }
}

/// The tests of one file.
#[derive(Debug)]
pub struct Suite {
    pub tests: Vec<Test>,
    /// The line of each test, for messages.
    pub lines: Vec<usize>,
}

const EXPECTED: &str = r#"expected one test a line, such as {"name": "a", "steps": ["main > OK"]}"#;

impl Suite {
    pub fn load(path: &Path) -> Result<Self, FileError> {
        let text = files::read_text(path)?;
        let (mut tests, mut lines) = (Vec::<Test>::new(), Vec::new());
        for (line, json) in (1..).zip(text.lines()).filter(|(_, json)| !json.trim().is_empty()) {
            let test: Test = serde_json::from_str(json)
                .map_err(|e| FileError::json(path, line, &e, EXPECTED))?;
            tests.push(test);
            lines.push(line);
        }
        if tests.is_empty() {
            return Err(FileError::new(path, format!("holds no tests; {EXPECTED}")));
        }
        let mut seen = HashMap::with_capacity(tests.len());
        for (test, &line) in tests.iter().zip(&lines) {
            if let Some(first) = seen.insert(&test.name, line) {
                let message =
                    format!("line {first} has the name \"{}\" too; rename one", test.name);
                return Err(FileError::new(path, message).at_line(line));
            }
        }
        Ok(Self { tests, lines })
    }

    /// Writes `tests` to a suite file.
    pub fn save<'a>(
        path: &Path,
        tests: impl IntoIterator<Item = &'a Test>,
    ) -> Result<(), FileError> {
        files::write_atomically(path, |out| {
            tests.into_iter().try_for_each(|test| {
                serde_json::to_writer(&mut *out, test)?;
                writeln!(out)
            })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn load(bytes: &[u8]) -> Result<Suite, String> {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(file.path(), bytes).unwrap();
        Suite::load(file.path()).map_err(|e| e.to_string())
    }

    #[test]
    fn a_test_is_written_back_as_it_was_spelled() {
        let line = r#"{"name":"t","steps":["a",{"event":"b"},{"event":"c","value":5}]}"#;
        let suite = load(line.as_bytes()).unwrap();
        assert_eq!(suite.tests[0].steps[2].value(), Some("5"));
        assert_eq!(serde_json::to_string(&suite.tests[0]).unwrap(), line);
    }

    #[test]
    fn a_byte_order_mark_crlf_and_blank_lines_change_nothing() {
        let suite = load("\u{feff}\r\n{\"name\":\"é\",\"steps\":[\"a\"]}\r\n \r\n".as_bytes());
        let suite = suite.unwrap();
        assert_eq!((suite.tests[0].name.as_str(), suite.lines), ("é", vec![2]));
    }

    #[test]
    fn errors_name_the_line() {
        let first = "{\"name\":\"t\",\"steps\":[]}\n";
        let error = |second: &[u8]| load(&[first.as_bytes(), second].concat()).unwrap_err();
        assert!(error(br#"{"name":"u","stepz":[]}"#).contains("line 2: unknown field `stepz`"));
        assert!(error(first.as_bytes()).contains("line 2: line 1 has the name \"t\" too"));
        assert!(error(b"\xe9").contains("line 2: is not UTF-8"));
    }
}
