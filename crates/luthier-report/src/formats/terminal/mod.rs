//! Lines for a person: results on standard output, and warnings and progress on standard error.

mod live_jobs;
mod offline_jobs;
mod progress;
mod results;

use luthier_model::FileError;
use luthier_workflow::{Conclusion, Listener, Progress, Update};

use crate::output::{HeldLines, Output, note};
use progress::Meter;

pub struct Terminal {
    /// Otherwise standard output is kept for the JSON document.
    prints_results: bool,
    meter: Option<Meter>,
    /// What `check` or `repair` has said of each broken test.
    broken_tests: HeldLines,
}

impl Terminal {
    pub fn new(output: Output) -> Self {
        let prints_results = output == Output::Lines;
        Self { prints_results, meter: None, broken_tests: HeldLines::default() }
    }

    fn without_tearing_the_meter(&self, print: impl FnOnce()) {
        match &self.meter {
            Some(meter) => meter.suspend(print),
            None => print(),
        }
    }
}

impl Listener for Terminal {
    fn update(&mut self, update: &Update) {
        match *update {
            Update::Began(_) => {}
            Update::Warning(text) => {
                self.without_tearing_the_meter(|| note(format_args!("warning: {text}")));
            }
            Update::Note(text) => self.without_tearing_the_meter(|| note(text)),
            Update::Progress(Progress::Ended) => self.meter = None,
            Update::Progress(progress) => self.meter.get_or_insert_with(Meter::new).show(progress),
            _ if !self.prints_results => {}
            Update::Replayed(result) => self.without_tearing_the_meter(|| results::print(result)),
            Update::LeftOut(result) => results::print_left_out(result),
            Update::Checked { test, place, check, undecided } => {
                results::describe_check(test, place, check, undecided, &mut self.broken_tests);
            }
            Update::Repaired { original, place, result, undecided } => {
                results::describe_repair(
                    original,
                    place,
                    result,
                    undecided,
                    &mut self.broken_tests,
                );
            }
        }
    }

    fn conclude(&mut self, conclusion: Conclusion) -> Result<(), FileError> {
        if !self.prints_results {
            return Ok(());
        }
        match conclusion {
            Conclusion::Accept(summary) => offline_jobs::accept(summary),
            Conclusion::Audit(summary) => live_jobs::audit(summary),
            Conclusion::Check(summary) => offline_jobs::check(summary, &self.broken_tests),
            Conclusion::Coverage(summary) => offline_jobs::coverage(summary),
            Conclusion::Diff(summary) => offline_jobs::diff(summary),
            Conclusion::Generate(summary) => offline_jobs::generate(summary),
            Conclusion::Impact(summary) => offline_jobs::impact(summary),
            Conclusion::Merge(summary) => live_jobs::merge(summary),
            Conclusion::Record(summary) => live_jobs::record(summary),
            Conclusion::Regress(summary) => live_jobs::regress(summary),
            Conclusion::Repair(summary) => offline_jobs::repair(summary, &self.broken_tests),
            Conclusion::Replay(summary) => live_jobs::replay(summary),
            Conclusion::Review(summary) => offline_jobs::review(summary),
            Conclusion::Rip(summary) => live_jobs::rip(summary),
            Conclusion::Select(summary) => offline_jobs::select(summary),
            Conclusion::Smoke(summary) => live_jobs::smoke(summary),
        }
        Ok(())
    }
}

/// Prints a line of standard output, as `println!` would if an app's text were safe.
macro_rules! say {
    ($($format:tt)*) => { $crate::output::print_line(format_args!($($format)*)) };
}
use say;
