//! The replayer: runs tests side by side, and judges how each ended.

mod attempts;
mod clocks;
mod expectations;
mod patterns;
mod prefixes;
mod refusals;
mod result;
mod run;
mod scheduler;
mod warmth;

use std::cell::RefCell;

pub use clocks::clock_masks;
pub use result::{Evidence, Moment, Outcome, Refusal, TestResult};

use crate::{Launcher, Options};

pub struct Replayer<'a, L> {
    launcher: &'a L,
    options: &'a Options,
    warmth: RefCell<warmth::Warmth>,
}

impl<'a, L: Launcher> Replayer<'a, L> {
    pub fn new(launcher: &'a L, options: &'a Options) -> Self {
        Self { launcher, options, warmth: RefCell::default() }
    }

    /// Why the tests got fresh processes, although warm ones were asked for.
    pub fn why_not_warm(&self) -> Option<String> {
        self.warmth.borrow().given_up.clone()
    }
}
