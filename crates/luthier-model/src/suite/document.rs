//! One file of a suite, as it was written: JSON Lines, or TOML with shared sequences.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;
use toml::Spanned;

use super::Test;
use super::entry::Entry;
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
    pub(super) steps: Vec<Entry>,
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
    #[serde(default)]
    sequences: IndexMap<String, Sequence>,
    #[serde(default, alias = "test")]
    #[schemars(with = "Vec<WrittenTest>", skip_serializing_if = "Vec::is_empty")]
    tests: Vec<Spanned<WrittenTest>>,
}

pub(super) struct Document {
    pub path: PathBuf,
    pub sequences: IndexMap<String, Sequence>,
    pub tests: Tests,
}

#[derive(Default)]
pub(super) struct Tests {
    /// Each after its line.
    parsed: Vec<(usize, WrittenTest)>,
    /// JSON Lines are parsed only as they are used, since there may be very many.
    json_lines: String,
}

impl Tests {
    pub fn each(
        self,
        path: &Path,
        mut take: impl FnMut(usize, WrittenTest) -> Result<(), FileError>,
    ) -> Result<(), FileError> {
        for (line, jsons) in (1..).zip(self.json_lines.lines()) {
            for json in jsons.split('\r').filter(|json| !json.trim().is_empty()) {
                take(line, files::parse_json(path, line, json, EXPECTED)?)?;
            }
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
        let mut document =
            Self { path: path.to_owned(), sequences: IndexMap::new(), tests: Tests::default() };
        if !is_toml(path) {
            document.tests.json_lines = text;
        } else if files::parse_toml::<toml::Table>(path, &text)?.contains_key("steps") {
            document.tests.parsed.push((1, files::parse_toml(path, &text)?));
        } else {
            let TomlSuite { sequences, tests } = files::parse_toml(path, &text)?;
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

/// With a line for each step, as a person would write it.
pub(super) fn write_toml(out: &mut dyn Write, test: &Test) -> io::Result<()> {
    writeln!(out, "[[tests]]")?;
    for (key, value) in toml::Table::try_from(test).map_err(io::Error::other)? {
        match value.as_array().filter(|_| key == "steps") {
            Some(steps) => {
                let lines: String = steps.iter().map(|step| format!("  {step},\n")).collect();
                writeln!(out, "steps = [\n{lines}]")?;
            }
            None => writeln!(out, "{key} = {value}")?,
        }
    }
    Ok(())
}
