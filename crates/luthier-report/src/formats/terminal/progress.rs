//! A bar with the time left on a terminal, and a plain line now and then anywhere else.

use std::time::{Duration, Instant};

use indicatif::{HumanDuration, ProgressBar, ProgressFinish, ProgressStyle};
use luthier_model::text::count;
use luthier_workflow::Progress;

use crate::output::note;

const BETWEEN_LINES: Duration = Duration::from_secs(10);

pub struct Meter {
    bar: ProgressBar,
    last_line: Instant,
}

impl Meter {
    pub fn new() -> Self {
        let style = ProgressStyle::with_template("{prefix} {bar:30} {wide_msg}");
        let bar = ProgressBar::new(0)
            .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
            .with_finish(ProgressFinish::AndClear);
        Self { bar, last_line: Instant::now() }
    }

    pub fn show(&mut self, progress: Progress) {
        let (job, message) = match progress {
            Progress::Rip(luthier_drive::Progress { done, total, windows, events }) => {
                let (windows, events) = (count(windows, "window"), count(events, "event"));
                ("rip", format!("{}; {windows}, {events}", self.advance(done, total)))
            }
            Progress::Replay { done, total, passed } => {
                ("replay", format!("{}; {passed} passed", self.advance(done, total)))
            }
            Progress::Smoke { spent, budget, tests, faults } => {
                let (tests, faults) = (count(tests, "test"), count(faults, "fault"));
                ("smoke", format!("{}; {tests}, {faults}", self.spend(spent, budget)))
            }
            Progress::Ended => return,
        };
        if self.bar.is_hidden() && self.last_line.elapsed() >= BETWEEN_LINES {
            self.last_line = Instant::now();
            note(format_args!("{job}: {message}"));
        }
        self.bar.set_prefix(job);
        self.bar.set_message(message);
    }

    /// Moves the bar, and says the same in words.
    fn advance(&self, done: usize, total: usize) -> String {
        self.bar.set_length(total as u64);
        self.bar.set_position(done as u64);
        format!("{done} of {total}, {} left", HumanDuration(self.bar.eta()))
    }

    /// The same for work that is measured by its time.
    fn spend(&self, spent: Duration, budget: Option<Duration>) -> String {
        let Some(budget) = budget else {
            self.bar.unset_length();
            return format!("{} so far", HumanDuration(spent));
        };
        self.bar.set_length(budget.as_secs());
        self.bar.set_position(spent.as_secs());
        format!("at most {} left", HumanDuration(budget.saturating_sub(spent)))
    }

    /// Lets `print` write to the terminal without tearing the bar.
    pub fn suspend(&self, print: impl FnOnce()) {
        self.bar.suspend(print);
    }
}
