//! The one stream in which a job says what it finds: any number of [`Update`]s, then at most one
//! [`Conclusion`]. The terminal, JSON and the report files are [`Listener`]s of it.

use std::cell::RefCell;
use std::fmt::Display;
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use luthier_drive::TestResult;
use luthier_model::{FileError, Places, Test};
use luthier_repair::{Check, Pending, RepairResult, Undecided};

use crate::offline::{accept, check, coverage, diff, impact, review, select};
use crate::shards::merge;
use crate::{Done, Failure, Project, audit, generate, record, regress, repair, replay, rip, smoke};

/// What a job says while it works.
pub enum Update<'a> {
    /// The job is about to run this project's app.
    Began(&'a Project),
    Warning(&'a str),
    /// A remark for the person who is waiting.
    Note(&'a str),
    Progress(Progress),
    /// A test of a replay has its final result.
    Replayed(&'a TestResult),
    /// A generated test did not pass, and so will not be in the suite.
    LeftOut(&'a TestResult),
    Checked {
        test: &'a Test,
        place: Option<&'a str>,
        check: &'a Check,
        undecided: Option<&'a Undecided>,
    },
    Repaired {
        original: &'a Test,
        place: Option<&'a str>,
        result: &'a RepairResult,
        undecided: Option<&'a Undecided>,
    },
}

/// How far a long piece of work has come.
#[derive(Clone, Copy, Debug)]
pub enum Progress {
    Rip(luthier_drive::Progress),
    Replay {
        done: usize,
        total: usize,
        passed: usize,
    },
    Smoke {
        spent: Duration,
        /// A search that is limited by its steps has none.
        budget: Option<Duration>,
        tests: usize,
        faults: usize,
    },
    /// That piece of work is over.
    Ended,
}

/// What came of a job.
#[derive(Clone, Copy)]
pub enum Conclusion<'a> {
    Accept(&'a accept::Summary),
    Audit(&'a audit::Summary<'a>),
    Check(&'a check::Summary),
    Coverage(&'a coverage::Summary<'a>),
    Diff(&'a diff::Summary<'a>),
    Generate(&'a generate::Summary<'a>),
    Impact(&'a impact::Summary<'a>),
    Merge(&'a merge::Summary),
    Record(&'a record::Summary<'a>),
    Regress(&'a regress::Summary<'a>),
    Repair(&'a repair::Summary),
    Replay(&'a replay::Summary<'a>),
    Review(&'a review::Summary<'a>),
    Rip(&'a rip::Summary<'a>),
    Select(&'a select::Summary<'a>),
    Smoke(&'a smoke::Summary<'a>),
}

impl Conclusion<'_> {
    /// The verdict, for the exit status and for every report.
    pub fn has_findings(self) -> bool {
        match self {
            Self::Audit(summary) => summary.has_findings(),
            Self::Check(summary) => summary.has_findings(),
            Self::Diff(summary) => summary.has_findings(),
            Self::Impact(summary) => summary.has_findings(),
            Self::Merge(summary) => summary.has_findings(),
            Self::Record(summary) => summary.has_findings(),
            Self::Regress(summary) => summary.has_findings(),
            Self::Repair(summary) => summary.has_findings(),
            Self::Replay(summary) => summary.has_findings(),
            Self::Review(summary) => summary.has_findings(),
            Self::Smoke(summary) => summary.has_findings(),
            Self::Accept(_)
            | Self::Coverage(_)
            | Self::Generate(_)
            | Self::Rip(_)
            | Self::Select(_) => false,
        }
    }
}

/// Shows or stores what a job says.
pub trait Listener {
    /// Whether it can show traces, which cost time to keep.
    fn wants_traces(&self) -> bool {
        false
    }

    /// The job is about to begin its long work. No output may replace one of its `inputs`.
    fn prepare(&mut self, _inputs: &[&Path]) -> Result<(), FileError> {
        Ok(())
    }

    fn update(&mut self, _update: &Update) {}

    fn conclude(&mut self, conclusion: Conclusion) -> Result<(), FileError>;
}

/// Hands all that is sent to each listener, in their order.
#[derive(Clone, Default)]
pub struct Stream {
    listeners: Rc<RefCell<Vec<Box<dyn Listener>>>>,
    /// Those of the job's suite.
    places: Rc<RefCell<Places>>,
}

impl Stream {
    pub fn with(self, listener: impl Listener + 'static) -> Self {
        self.listeners.borrow_mut().push(Box::new(listener));
        self
    }

    /// From now on, what is said of these tests gives their files and lines.
    pub(crate) fn learn(&self, places: Places) {
        self.places.borrow_mut().extend(places);
    }

    pub(crate) fn place_of(&self, test: &str) -> Option<String> {
        self.places.borrow().of(test).map(str::to_owned)
    }

    pub(crate) fn with_places(&self, mut pending: Vec<Pending>) -> Vec<Pending> {
        for item in &mut pending {
            item.place = item.tests.first().and_then(|test| self.place_of(test));
        }
        pending
    }

    pub fn warn(&self, text: impl Display) {
        self.send(Update::Warning(&text.to_string()));
    }

    pub fn note(&self, text: impl Display) {
        self.send(Update::Note(&text.to_string()));
    }

    pub(crate) fn progress(&self, progress: Progress) {
        self.send(Update::Progress(progress));
    }

    pub(crate) fn send(&self, update: Update) {
        self.listeners.borrow_mut().iter_mut().for_each(|listener| listener.update(&update));
    }

    pub(crate) fn wants_traces(&self) -> bool {
        self.listeners.borrow().iter().any(|listener| listener.wants_traces())
    }

    pub(crate) fn prepare(&self, inputs: &[&Path]) -> Result<(), FileError> {
        self.listeners.borrow_mut().iter_mut().try_for_each(|listener| listener.prepare(inputs))
    }

    pub(crate) fn conclude(&self, conclusion: Conclusion) -> Result<Done, Failure> {
        for listener in self.listeners.borrow_mut().iter_mut() {
            listener.conclude(conclusion)?;
        }
        Ok(Done::with_findings(conclusion.has_findings()))
    }
}
