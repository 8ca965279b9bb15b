//! Writes out the shared sequences that a test uses.

use std::collections::BTreeMap;

use indexmap::IndexMap;

use super::Test;
use super::document::{Document, Sequence, WrittenTest};
use super::entry::{Entry, Scalar};
use crate::FileError;
use crate::text::{fill_in, suggestion};

const MOST_NESTED: usize = 16;

/// Sequences that use each other can multiply a few lines into more than any memory holds.
const MOST_ENTRIES: usize = 2_000_000;

/// Where an entry was written: in which sequence, if not in its test, and at which position.
pub(super) type Source<'a> = (Option<&'a str>, usize);

/// The sequences of all the files of a suite, each after the position of its file.
pub(super) struct Sequences<'a> {
    pub known: IndexMap<&'a str, (usize, &'a Sequence)>,
    written_out: usize,
}

impl<'a> Sequences<'a> {
    pub fn of(documents: &'a [Document]) -> Result<Self, FileError> {
        let mut known = IndexMap::new();
        for (file, document) in documents.iter().enumerate() {
            for (name, sequence) in &document.sequences {
                if let Some((first, _)) = known.insert(name.as_str(), (file, sequence)) {
                    let other = documents[first].path.display();
                    let message = format!("{other} has a sequence \"{name}\" too; rename one");
                    return Err(FileError::new(&document.path, message));
                }
            }
        }
        Ok(Self { known, written_out: 0 })
    }

    /// `note` learns where each step and expectation of the result came from.
    pub fn write_out(
        &mut self,
        written: WrittenTest,
        mut note: impl FnMut(Source<'a>),
    ) -> Result<Test, String> {
        let WrittenTest { name, state, tags, steps, repaired_from, lost, inserted } = written;
        let mut test = Test { name, state, tags, repaired_from, lost, inserted, ..Test::default() };
        test.steps.reserve_exact(steps.len());
        for (position, entry) in steps.into_iter().enumerate() {
            self.add(entry, (None, position), 0, &mut test, &mut note)?;
        }
        Ok(test)
    }

    fn add(
        &mut self,
        entry: Entry,
        source: Source<'a>,
        depth: usize,
        test: &mut Test,
        note: &mut dyn FnMut(Source<'a>),
    ) -> Result<(), String> {
        match entry {
            Entry::Step(step) => test.steps.push(step),
            Entry::Expectation(expectation) => test.last_expectations().push(*expectation),
            Entry::Use(name, values) => {
                let (name, sequence) = self.find(&name, &values, depth)?;
                for (position, entry) in sequence.steps.iter().enumerate() {
                    self.add(
                        filled(entry, &values),
                        (Some(name), position),
                        depth + 1,
                        test,
                        note,
                    )?;
                }
                return Ok(());
            }
        }
        note(source);
        Ok(())
    }

    fn find(
        &mut self,
        name: &str,
        values: &BTreeMap<String, Scalar>,
        depth: usize,
    ) -> Result<(&'a str, &'a Sequence), String> {
        let Some((&name, &(_, sequence))) = self.known.get_key_value(name) else {
            let hint = suggestion(name, self.known.keys().copied());
            return Err(format!("the suite has no sequence \"{name}\"{hint}"));
        };
        self.written_out += sequence.steps.len();
        let parameters = &sequence.parameters;
        if let Some(extra) = values.keys().find(|&key| !parameters.contains(key)) {
            let hint = suggestion(extra, parameters.iter().map(String::as_str));
            Err(format!("the sequence \"{name}\" has no parameter \"{extra}\"{hint}"))
        } else if let Some(missing) = parameters.iter().find(|&key| !values.contains_key(key)) {
            Err(format!("the sequence \"{name}\" needs `with = {{ {missing} = \"…\" }}`"))
        } else if depth >= MOST_NESTED {
            Err(format!("the sequence \"{name}\" uses itself, or lies over {MOST_NESTED} deep"))
        } else if self.written_out > MOST_ENTRIES {
            Err(format!("the sequences come to more than the limit of {MOST_ENTRIES} steps"))
        } else {
            Ok((name, sequence))
        }
    }
}

fn filled(entry: &Entry, values: &BTreeMap<String, Scalar>) -> Entry {
    let fill = |text: &mut String| {
        *text = fill_in(text, |name| values.get(name).map(|value| value.text.as_str()));
    };
    let mut entry = entry.clone();
    match &mut entry {
        Entry::Step(step) => {
            fill(&mut step.event);
            step.value.iter_mut().for_each(|value| fill(&mut value.text));
        }
        Entry::Expectation(expectation) => expectation.texts_mut().for_each(fill),
        Entry::Use(_, inner) => inner.values_mut().for_each(|value| fill(&mut value.text)),
    }
    entry
}
