//! The replayer: runs tests side by side, and judges how each ended.

mod attempts;
mod baseline;
mod clean_up;
mod clocks;
mod excused;
mod forbidden_texts;
mod prefixes;
mod refusals;
mod result;
mod run;
mod scheduler;
mod step_trace;
mod time_limit;

use std::cell::RefCell;

pub use clocks::clock_masks;
pub use result::{Evidence, Outcome, Refusal, TestResult};
pub use step_trace::{Moment, StepTrace, WrongPicture};

pub use run::{Command, Failed, Live, Person, Pointed, Reaction, Told, with_live_app};
pub(crate) use run::{gate, with_started_app};

use crate::warm_starts::WarmStarts;
use crate::{Launcher, Options};

pub struct Replayer<'a, L> {
    launcher: &'a L,
    options: &'a Options,
    warm_starts: RefCell<WarmStarts>,
}

impl<'a, L: Launcher> Replayer<'a, L> {
    pub fn new(launcher: &'a L, options: &'a Options) -> Self {
        Self { launcher, options, warm_starts: RefCell::default() }
    }

    /// Why the tests got fresh processes, although warm ones were asked for.
    pub fn why_not_warm(&self) -> Option<String> {
        self.warm_starts.borrow().given_up.clone()
    }
}
