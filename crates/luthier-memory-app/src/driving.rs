//! Shorthand for writing tests, and for ripping and replaying the app.

use luthier_drive::{Options, Replayer, RipOptions, Stop, TestResult};
use luthier_model::{Step, Test};

use crate::{MemoryApp, Ripped};

/// A step that is written `event`, or `event = value`.
pub fn step(text: &str) -> Step {
    match text.split_once(" = ") {
        Some((event, value)) => Step::new(event).with_value(Some(value.into())),
        None => Step::new(text),
    }
}

/// A test with no name.
pub fn test(steps: &[&str]) -> Test {
    Test { steps: steps.iter().copied().map(step).collect(), ..Test::default() }
}

/// Tests that are named `t1`, `t2`, …
pub fn tests(steps_of_each: &[&[&str]]) -> Vec<Test> {
    let named =
        |(number, steps): (usize, &&[&str])| Test { name: format!("t{number}"), ..test(steps) };
    (1..).zip(steps_of_each).map(named).collect()
}

impl MemoryApp {
    /// Rips the app to its end.
    pub async fn rip(&self) -> Ripped {
        let model = self.rip_with(&Options::default(), &RipOptions::default()).await;
        assert!(!model.0.incomplete);
        model
    }

    pub async fn rip_with(&self, options: &Options, rip_options: &RipOptions) -> Ripped {
        let rip = luthier_drive::rip(self, options, rip_options, &Stop::default(), |_| ()).await;
        Ripped(rip.model.linked().unwrap())
    }

    /// The result of each test, in the order of the tests.
    pub async fn replay(&self, tests: &[Test]) -> Vec<TestResult> {
        self.replay_with(&Options::default(), tests).await
    }

    pub async fn replay_with(&self, options: &Options, tests: &[Test]) -> Vec<TestResult> {
        let mut results = Vec::new();
        let keep = |position, result| results.push((position, result));
        Replayer::new(self, options).replay(tests, &Stop::default(), keep).await.unwrap();
        results.sort_by_key(|&(position, _)| position);
        results.into_iter().map(|(_, result)| result).collect()
    }

    /// Replays one test that must pass, and returns what the app noted meanwhile.
    pub async fn perform(&self, steps: &[&str]) -> Vec<String> {
        self.take_journal();
        let results = self.replay(&[test(steps)]).await;
        assert!(results[0].passed(), "{:?}", results[0]);
        self.take_journal()
    }
}
