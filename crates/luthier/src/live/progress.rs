//! A bar with the time left on a terminal, and a plain line now and then anywhere else.

use std::cell::Cell;
use std::time::{Duration, Instant};

use indicatif::{HumanDuration, ProgressBar, ProgressFinish, ProgressStyle};

use crate::output;

const BETWEEN_LINES: Duration = Duration::from_secs(10);

pub struct Meter {
    bar: ProgressBar,
    last_line: Cell<Instant>,
}

impl Meter {
    pub fn new(job: &'static str, total: usize) -> Self {
        let style = ProgressStyle::with_template("{prefix} {bar:30} {wide_msg}");
        let bar =
            ProgressBar::new(total as u64).with_prefix(job).with_finish(ProgressFinish::AndClear);
        bar.set_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
        bar.tick();
        Self { bar, last_line: Cell::new(Instant::now()) }
    }

    pub fn set(&self, done: usize, total: usize, detail: String) {
        self.bar.set_length(total as u64);
        self.bar.set_position(done as u64);
        self.say(format!("{done} of {total}, {} left; {detail}", HumanDuration(self.bar.eta())));
    }

    /// For work that lasts as long as it is given.
    pub fn set_period(&self, [start, end]: [Instant; 2], detail: String) {
        self.bar.set_length(end.saturating_duration_since(start).as_secs());
        self.bar.set_position(start.elapsed().as_secs());
        let left = HumanDuration(end.saturating_duration_since(Instant::now()));
        self.say(format!("at most {left} left; {detail}"));
    }

    fn say(&self, message: String) {
        if self.bar.is_hidden() && self.last_line.get().elapsed() >= BETWEEN_LINES {
            self.last_line.set(Instant::now());
            output::note(format_args!("{}: {message}", self.bar.prefix()));
        }
        self.bar.set_message(message);
    }

    /// Lets `print` write to the terminal without tearing the bar.
    pub fn suspend(&self, print: impl FnOnce()) {
        self.bar.suspend(print);
    }
}
