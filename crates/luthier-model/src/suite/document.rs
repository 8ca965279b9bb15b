//! One file of a suite, as it was written: JSON Lines, or TOML with shared sequences.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;
use toml::Spanned;

use super::cases::Case;
use super::entry::Entry;
use super::settings::Reason;
use super::{HomeFiles, Part, Seconds, Test};
use crate::files::{self, FileError};

pub(super) const EXPECTED: &str =
    r#"expected one test a line, such as {"name": "a", "steps": ["main > OK"]}"#;

/// An initial state and a sequence of steps.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct WrittenTest {
    pub(super) name: String,
    /// The name of an initial state in luthier.toml.
    pub(super) state: Option<String>,
    #[serde(default)]
    pub(super) tags: Vec<String>,
    /// Why the test is not run.
    pub(super) skip: Option<Reason>,
    /// Why the test is known not to pass. It is a failure if it does.
    pub(super) expected_failure: Option<Reason>,
    /// How many seconds all its steps may take.
    pub(super) timeout: Option<Seconds>,
    /// Files for the app's fresh home, by their place there.
    #[serde(default)]
    pub(super) files: HomeFiles,
    /// The test is run once for each.
    pub(super) cases: Option<Vec<Case>>,
    /// In place of the file's `before`.
    pub(super) before: Option<Vec<Entry>>,
    pub(super) steps: Vec<Entry>,
    /// In place of the file's `after`.
    pub(super) after: Option<Vec<Entry>>,
    pub(super) repaired_from: Option<String>,
    pub(super) lost: Option<Vec<String>>,
    pub(super) inserted: Option<Vec<String>>,
}

/// Steps that tests share.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Sequence {
    /// Each is written `${name}` in the steps.
    #[serde(default)]
    pub parameters: Vec<String>,
    pub steps: Vec<Entry>,
}

/// Tests, and the sequences that they share.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct TomlSuite {
    /// Steps before each test of this file.
    #[serde(default)]
    #[schemars(skip_serializing_if = "Vec::is_empty")]
    before: Vec<Entry>,
    /// Steps after each test of this file, even one that does not pass.
    #[serde(default)]
    #[schemars(skip_serializing_if = "Vec::is_empty")]
    after: Vec<Entry>,
    #[serde(default)]
    sequences: IndexMap<String, Sequence>,
    #[serde(default, alias = "test")]
    #[schemars(with = "Vec<WrittenTest>", skip_serializing_if = "Vec::is_empty")]
    tests: Vec<Spanned<WrittenTest>>,
}

/// The steps around each test of a file. In JSON Lines they are its first line.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct AroundEach {
    /// Steps before each test of this file.
    #[serde(default)]
    #[schemars(skip_serializing_if = "Vec::is_empty")]
    pub(super) before: Vec<Entry>,
    /// Steps after each test of this file, even one that does not pass.
    #[serde(default)]
    #[schemars(skip_serializing_if = "Vec::is_empty")]
    pub(super) after: Vec<Entry>,
}

impl AroundEach {
    fn is_written_in(json: &str) -> bool {
        let object = serde_json::from_str::<serde_json::Map<_, _>>(json).unwrap_or_default();
        let has = |keys: [&str; 2]| keys.iter().any(|&key| object.contains_key(key));
        has(["before", "after"]) && !has(["name", "steps"])
    }
}

/// A line of JSON Lines: a test, or as the first line the steps around each test.
#[derive(JsonSchema)]
#[schemars(untagged)]
pub enum JsonLine {
    Test(Box<WrittenTest>),
    AroundEach(AroundEach),
}

pub(super) struct Document {
    pub path: PathBuf,
    pub around: AroundEach,
    /// In JSON Lines, the line that has them.
    pub line_of_around: Option<usize>,
    pub sequences: IndexMap<String, Sequence>,
    pub tests: Tests,
}

#[derive(Default)]
pub(super) struct Tests {
    /// Each after its line.
    parsed: Vec<(usize, WrittenTest)>,
    /// JSON Lines are parsed only as they are used, since there may be very many.
    json_lines: String,
    /// The first of the JSON texts is no test.
    has_a_heading: bool,
}

/// Each with its line.
fn json_texts(lines: &str) -> impl Iterator<Item = (usize, &str)> {
    let numbered = (1..).zip(lines.lines());
    let texts = numbered.flat_map(|(line, jsons)| jsons.split('\r').map(move |json| (line, json)));
    texts.filter(|(_, json)| !json.trim().is_empty())
}

impl Tests {
    pub fn each(
        self,
        path: &Path,
        mut take: impl FnMut(usize, WrittenTest) -> Result<(), FileError>,
    ) -> Result<(), FileError> {
        for (line, json) in json_texts(&self.json_lines).skip(self.has_a_heading.into()) {
            let test = files::parse_json(path, line, json, EXPECTED);
            if test.is_err() && AroundEach::is_written_in(json) {
                let message = "a file's `before` and `after` go together in its first line";
                return Err(FileError::new(path, message).at_line(line));
            }
            take(line, test?)?;
        }
        self.parsed.into_iter().try_for_each(|(line, test)| take(line, test))
    }
}

pub(super) fn is_toml(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
}

impl Document {
    pub fn read(path: &Path) -> Result<Self, FileError> {
        Self::parse(path, files::read_text(path)?)
    }

    pub fn parse(path: &Path, text: String) -> Result<Self, FileError> {
        let mut document = Self {
            path: path.to_owned(),
            around: AroundEach::default(),
            line_of_around: None,
            sequences: IndexMap::new(),
            tests: Tests::default(),
        };
        if !is_toml(path) {
            let first = json_texts(&text).next();
            if let Some((line, json)) = first.filter(|(_, json)| AroundEach::is_written_in(json)) {
                document.around = files::parse_json(path, line, json, EXPECTED)?;
                document.line_of_around = Some(line);
                document.tests.has_a_heading = true;
            }
            document.tests.json_lines = text;
        } else if files::parse_toml::<toml::Table>(path, &text)?.contains_key("steps") {
            document.tests.parsed.push((1, files::parse_toml(path, &text)?));
        } else {
            let TomlSuite { before, after, sequences, tests } = files::parse_toml(path, &text)?;
            document.around = AroundEach { before, after };
            let breaks: Vec<usize> = text.match_indices('\n').map(|(at, _)| at).collect();
            let line = |test: &Spanned<_>| breaks.partition_point(|&at| at < test.span().start) + 1;
            document.sequences = sequences;
            document.tests.parsed = tests.into_iter().map(|t| (line(&t), t.into_inner())).collect();
        }
        Ok(document)
    }
}

pub(super) fn write_json(out: &mut dyn Write, test: &Test) -> io::Result<()> {
    out.write_all(&serde_json::to_vec(test)?)?;
    writeln!(out)
}

impl crate::Path {
    /// The lines of TOML that make it a shared sequence.
    pub fn as_a_sequence(&self, name: &str) -> Vec<String> {
        let step = |step| toml::Value::try_from(step).expect("a step is a text or a table");
        let state = |state| format!("# For tests with state = {:?}", state);
        let mut lines = Vec::from_iter(self.state.as_ref().map(state));
        lines.extend([format!("[sequences.{}]", toml::Value::from(name)), "steps = [".to_owned()]);
        lines.extend(self.steps.iter().map(|it| format!("  {},", step(it))));
        lines.push("]".to_owned());
        lines
    }
}

/// With a line for each step, as a person would write it.
pub(super) fn write_toml(out: &mut dyn Write, test: &Test) -> io::Result<()> {
    writeln!(out, "[[tests]]")?;
    for (key, value) in toml::Table::try_from(test).map_err(io::Error::other)? {
        match value.as_array().filter(|_| Part::ALL.iter().any(|part| part.key() == key)) {
            Some(steps) => {
                let lines: String = steps.iter().map(|step| format!("  {step},\n")).collect();
                writeln!(out, "{key} = [\n{lines}]")?;
            }
            None => writeln!(out, "{key} = {value}")?,
        }
    }
    Ok(())
}
