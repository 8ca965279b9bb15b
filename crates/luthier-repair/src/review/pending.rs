//! News that awaits review, and how it is listed.

use std::fmt;
use std::mem::{Discriminant, discriminant};

use indexmap::IndexMap;
use luthier_model::text::count;
use serde::Serialize;

use crate::News;

/// News that the user has not accepted.
#[derive(Clone, Debug, Serialize)]
pub struct Pending {
    #[serde(flatten)]
    pub news: News,
    /// The names of the tests that it concerns.
    pub tests: Vec<String>,
    /// The file and line of the first of them, if it is written in TOML.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub place: Option<String>,
    /// The user has called it a regression.
    pub rejected: bool,
}

impl fmt::Display for Pending {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.news.fmt(f)?;
        let at = self.place.as_ref().map(|place| format!(" at {place}")).unwrap_or_default();
        match &self.tests[..] {
            _ if matches!(self.news, News::Dropped { .. }) => f.write_str(&at)?,
            [] => {}
            [only] => write!(f, " (in the test \"{only}\"{at})")?,
            [first, ..] => write!(f, " (in {} tests, such as \"{first}\"{at})", self.tests.len())?,
        }
        f.write_str(if self.rejected { "; rejected in review" } else { "" })
    }
}

/// What the news on one line has in common.
#[derive(PartialEq, Eq, Hash)]
enum Line<'a> {
    Shared {
        kind: Discriminant<News>,
        quote: &'a str,
        rejected: bool,
    },
    /// News that quotes nothing has a line to itself. This is its position.
    Own(usize),
}

impl Pending {
    /// A line for each. What many events say or print is quoted once, with the first of them.
    pub fn lines(all: &[Self]) -> Vec<String> {
        let mut lines = IndexMap::<Line, Vec<&Self>>::new();
        for (position, item) in all.iter().enumerate() {
            let line = match item.news.quote() {
                Some(quote) => {
                    Line::Shared { kind: discriminant(&item.news), quote, rejected: item.rejected }
                }
                None => Line::Own(position),
            };
            lines.entry(line).or_default().push(item);
        }
        lines.values().map(|items| items[0].line_with(&items[1..])).collect()
    }

    fn line_with(&self, others: &[&Self]) -> String {
        match others {
            [] => self.to_string(),
            [other] => format!("{self}; so does \"{}\"", other.news.subject()),
            [example, ..] => {
                let how_many = count(others.len(), "more event");
                format!("{self}; so do {how_many}, such as \"{}\"", example.news.subject())
            }
        }
    }
}
