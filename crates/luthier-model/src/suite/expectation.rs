//! What a test says must be true of the GUI.

use std::fmt;

use serde::{Serialize, Serializer};

use super::entry::{Fields, Scalar};

/// Holds when all its parts do. With none, the widget or window must be shown.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Expectation {
    /// A widget's address, or a window's name.
    pub target: String,
    /// In a table, the `row | column` whose text is meant.
    pub cell: Option<String>,
    pub text: Option<String>,
    /// A regular expression that is found somewhere in the text.
    pub matches: Option<String>,
    pub enabled: Option<bool>,
    pub selected: Option<bool>,
    pub shown: Option<bool>,
    pub rows: Option<usize>,
    /// Later steps get the text, or the first group of `matches`, as `${name}`.
    pub capture: Option<String>,
}

impl Expectation {
    /// The parts in which `${name}` is filled in.
    pub fn texts_mut(&mut self) -> impl Iterator<Item = &mut String> {
        [&mut self.target].into_iter().chain(&mut self.cell).chain(&mut self.text)
    }
}

impl Serialize for Expectation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { target, cell, text, matches, enabled, selected, shown, rows, capture } =
            self.clone();
        let (text, name) = (text.map(Scalar::from), capture);
        let (expect, capture) =
            if name.is_some() { (None, Some(target)) } else { (Some(target), None) };
        let fields = Fields { expect, capture, name, cell, text, matches, ..Fields::default() };
        Fields { enabled, selected, shown, rows, ..fields }.serialize(serializer)
    }
}

impl fmt::Display for Expectation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.capture {
            Some(name) => write!(f, "capture {} as {name}", self.target)?,
            None => write!(f, "expect {}", self.target)?,
        }
        for (key, text) in [("cell", &self.cell), ("text", &self.text), ("matches", &self.matches)]
        {
            text.iter().try_for_each(|text| write!(f, ", {key} \"{text}\""))?;
        }
        let flags = [("enabled", self.enabled), ("selected", self.selected), ("shown", self.shown)];
        for (key, flag) in flags {
            flag.iter().try_for_each(|&on| write!(f, ", {}{key}", if on { "" } else { "not " }))?;
        }
        self.rows.iter().try_for_each(|&rows| write!(f, ", {}", crate::text::count(rows, "row")))
    }
}
