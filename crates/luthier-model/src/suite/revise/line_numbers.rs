//! The file and line at which each step of a test is written, which may be in a shared sequence.

use std::path::{Path, PathBuf};

use toml_edit::{Document, Item};

use super::edits::{Holder, List, Spot};
use super::{Reviser, Written};
use crate::files::{self, FileError};
use crate::suite::document::is_toml;
use crate::suite::{Suite, places};

pub struct LineNumbers {
    /// Each with its contents, if it is written in TOML.
    files: Vec<(PathBuf, Option<Document<String>>)>,
    /// One for each test.
    written: Vec<Written>,
    /// For each test, the position of its file and its line.
    places: Vec<(usize, usize)>,
}

impl Suite {
    /// It reads the files again.
    pub fn line_numbers(&self) -> Result<LineNumbers, FileError> {
        let Reviser { texts, written, .. } = Reviser::new(self, &[])?;
        let parsed = |(path, text): (&Path, String)| {
            (
                path.to_owned(),
                Some(text).filter(|_| is_toml(path)).and_then(|it| Document::parse(it).ok()),
            )
        };
        let files = self.files().zip(texts).map(parsed).collect();
        Ok(LineNumbers { files, written, places: self.places.clone() })
    }
}

impl LineNumbers {
    /// Of the step or expectation at a position in a test, in words. Without one, of the test.
    pub fn place(&self, test: usize, line: Option<usize>) -> String {
        let spot = line.and_then(|line| self.written[test].spots.get(line));
        let (file, number) = spot.and_then(|spot| self.find(spot)).unwrap_or(self.places[test]);
        places::in_words(&self.files[file].0, number)
    }

    fn find(&self, (List { file, holder, part }, position): &Spot) -> Option<(usize, usize)> {
        let document = self.files[*file].1.as_ref()?;
        let entry = table(document.as_item(), holder)?.get(part.key())?.get(position)?;
        Some((*file, files::line_at(document.raw(), entry.span()?.start)))
    }
}

fn table<'d>(root: &'d Item, holder: &Holder) -> Option<&'d Item> {
    let test = |position: usize| match root.get("tests").or(root.get("test")) {
        Some(tests) => tests.get(position),
        None => Some(root),
    };
    match *holder {
        Holder::Sequence(ref name) => root.get("sequences")?.get(name),
        Holder::File => Some(root),
        Holder::Test(position) => test(position),
        Holder::Case(position, case) => test(position)?.get("cases")?.get(case)?.get("instead"),
    }
}
