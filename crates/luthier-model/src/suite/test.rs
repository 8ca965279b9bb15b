//! A test, with its case and all that it shares written out.

use std::fmt;

use serde::{Serialize, Serializer};
use serde_with::skip_serializing_none;

use super::{Expectation, HomeFiles, Seconds, Settings, Step};
use crate::DEFAULT_STATE;

/// An initial state and a sequence of events.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Test {
    pub name: String,
    pub state: Option<String>,
    /// One of them may hold the test's [`Settings`]. See [`written_tags`](Self::written_tags).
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

/// One of a test's three lists of steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Part {
    Before,
    Steps,
    After,
}

impl Part {
    pub(super) const ALL: [Self; 3] = [Self::Before, Self::Steps, Self::After];

    pub(super) fn key(self) -> &'static str {
        match self {
            Self::Before => "before",
            Self::Steps => "steps",
            Self::After => "after",
        }
    }
}

/// A step or an expectation, as a file lists them.
#[derive(Clone, Copy, Serialize)]
#[serde(untagged)]
pub enum Line<'a> {
    Step(&'a Step),
    Expectation {
        #[serde(flatten)]
        expectation: &'a Expectation,
        #[serde(skip_serializing_if = "Option::is_none")]
        timeout: Option<Seconds>,
    },
}

impl<'a> Line<'a> {
    /// The address of what it uses or looks at.
    pub fn address(self) -> &'a str {
        match self {
            Self::Step(step) => &step.event,
            Self::Expectation { expectation, .. } => &expectation.target,
        }
    }
}

impl fmt::Display for Line<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Step(step) => f.write_str(&step.describe()),
            Self::Expectation { expectation, .. } => expectation.fmt(f),
        }
    }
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

    /// Whether what shows after so many steps is a matter of timing: a job is still at work, or a
    /// dialog may or may not have come.
    pub fn is_unsteady_after(&self, steps: usize) -> bool {
        let last = steps.checked_sub(1).and_then(|last| self.steps.get(last));
        let next = self.steps.get(steps);
        next.is_some_and(|next| next.is_optional() || last.is_some_and(|last| !last.waits()))
    }

    /// Each step and expectation in its order, with the list that it is in. A step that a repair
    /// has put in is in the list of those around it.
    pub fn lines(&self) -> Vec<(Part, Line<'_>)> {
        let settings = self.settings();
        let first_after = self.expectations().count().saturating_sub(settings.expectations_after);
        let (mut lines, mut position) = (Vec::new(), 0);
        let steps = self.steps.iter().map(|step| (Some(step), &step.then));
        for (step, then) in [(None, &self.at_start)].into_iter().chain(steps) {
            lines.extend(step.map(|step| (step.part, Line::Step(step))));
            for expectation in then {
                let part = match position {
                    _ if position < settings.expectations_before => Part::Before,
                    _ if position < first_after => Part::Steps,
                    _ => Part::After,
                };
                let timeout = settings.expectation_timeouts.get(&position).copied();
                lines.push((part, Line::Expectation { expectation, timeout }));
                position += 1;
            }
        }
        if let Some(last) = lines.iter().rposition(|(part, _)| *part == Part::Before) {
            lines[..last].iter_mut().for_each(|(part, _)| *part = Part::Before);
        }
        if let Some(first) = lines.iter().position(|(part, _)| *part == Part::After) {
            lines[first..].iter_mut().for_each(|(part, _)| *part = Part::After);
        }
        lines
    }

    pub fn lines_of(&self, wanted: Part) -> Vec<Line<'_>> {
        let own = self.lines().into_iter().filter(|(part, _)| *part == wanted);
        own.map(|(_, line)| line).collect()
    }
}

impl Serialize for Test {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[skip_serializing_none]
        #[derive(Serialize)]
        struct Stored<'a> {
            name: &'a str,
            state: Option<&'a str>,
            #[serde(skip_serializing_if = "Vec::is_empty")]
            tags: Vec<&'a str>,
            skip: Option<String>,
            expected_failure: Option<String>,
            timeout: Option<Seconds>,
            #[serde(skip_serializing_if = "HomeFiles::is_empty")]
            files: HomeFiles,
            #[serde(skip_serializing_if = "Vec::is_empty")]
            before: Vec<Line<'a>>,
            steps: Vec<Line<'a>>,
            #[serde(skip_serializing_if = "Vec::is_empty")]
            after: Vec<Line<'a>>,
            repaired_from: Option<&'a str>,
            lost: Option<&'a [String]>,
            inserted: Option<&'a [String]>,
        }
        let Settings { skip, expected_failure, timeout, files, .. } = self.settings();
        let mut lists = [Vec::new(), Vec::new(), Vec::new()];
        for (part, line) in self.lines() {
            lists[part as usize].push(line);
        }
        let [before, steps, after] = lists;
        let stored = Stored {
            name: &self.name,
            state: self.state.as_deref(),
            tags: self.written_tags().collect(),
            skip,
            expected_failure,
            timeout,
            files,
            before,
            steps,
            after,
            repaired_from: self.repaired_from.as_deref(),
            lost: self.lost.as_deref(),
            inserted: self.inserted.as_deref(),
        };
        stored.serialize(serializer)
    }
}
