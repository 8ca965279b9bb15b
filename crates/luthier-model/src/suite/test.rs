//! A test, with its shared sequences written out.

use serde::{Serialize, Serializer};
use serde_with::skip_serializing_none;

use super::{Expectation, Step};
use crate::DEFAULT_STATE;

/// An initial state and a sequence of events.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Test {
    pub name: String,
    pub state: Option<String>,
    pub tags: Vec<String>,
    /// What must hold before the first step.
    pub at_start: Vec<Expectation>,
    pub steps: Vec<Step>,
    /// For a repaired test, the original's name.
    pub repaired_from: Option<String>,
    /// For a repaired test, the ids whose loss makes the repair unfaithful.
    pub lost: Option<Vec<String>>,
    /// For a repaired test, the ids that the repair put in.
    pub inserted: Option<Vec<String>>,
}

#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum Line<'a> {
    Step(&'a Step),
    Expectation(&'a Expectation),
}

impl Test {
    /// The name of the initial state.
    pub fn state(&self) -> &str {
        self.state.as_deref().unwrap_or(DEFAULT_STATE)
    }

    pub fn expectations(&self) -> impl Iterator<Item = &Expectation> {
        self.at_start.iter().chain(self.steps.iter().flat_map(|step| &step.then))
    }

    /// Where an expectation goes that is to hold after the steps so far.
    pub fn last_expectations(&mut self) -> &mut Vec<Expectation> {
        self.steps.last_mut().map_or(&mut self.at_start, |step| &mut step.then)
    }

    pub(super) fn lines(&self) -> impl Iterator<Item = Line<'_>> {
        let steps = self.steps.iter().flat_map(|step| {
            std::iter::once(Line::Step(step)).chain(step.then.iter().map(Line::Expectation))
        });
        self.at_start.iter().map(Line::Expectation).chain(steps)
    }
}

impl Serialize for Test {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[skip_serializing_none]
        #[derive(Serialize)]
        struct Stored<'a> {
            name: &'a str,
            state: Option<&'a str>,
            tags: Option<&'a [String]>,
            steps: Vec<Line<'a>>,
            repaired_from: Option<&'a str>,
            lost: Option<&'a [String]>,
            inserted: Option<&'a [String]>,
        }
        let stored = Stored {
            name: &self.name,
            state: self.state.as_deref(),
            tags: (!self.tags.is_empty()).then_some(&self.tags),
            steps: self.lines().collect(),
            repaired_from: self.repaired_from.as_deref(),
            lost: self.lost.as_deref(),
            inserted: self.inserted.as_deref(),
        };
        stored.serialize(serializer)
    }
}
