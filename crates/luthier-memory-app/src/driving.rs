//! Shorthand for writing tests, and for ripping and replaying the app.

use luthier_drive::{Options, Outcome, Replayer, RipOptions, Stop, TestResult};
use luthier_model::{Step, Suite, Test};

use crate::{MemoryApp, Ripped};

/// A step that is written `event`, or `event = value`.
fn step(text: &str) -> Step {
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

/// Tests as a suite's file has them, with expectations and the other fields of a step.
pub fn written_tests(list: serde_json::Value) -> Vec<Test> {
    let file = tempfile::NamedTempFile::with_suffix(".jsonl").unwrap();
    let lines: String = list.as_array().unwrap().iter().map(|test| format!("{test}\n")).collect();
    std::fs::write(&file, lines).unwrap();
    Suite::load(file.path()).unwrap().tests
}

/// Checks the outcome of each test, and a part of its reason.
#[track_caller]
pub fn assert_outcomes(results: &[TestResult], expected: &[(Outcome, &str)]) {
    let actual: Vec<(Outcome, &str)> = results
        .iter()
        .map(|one| (one.outcome, one.reason.as_deref().unwrap_or_default()))
        .collect();
    let fits = |(actual, expected): (&(Outcome, &str), &(Outcome, &str))| {
        actual.0 == expected.0 && actual.1.contains(expected.1)
    };
    let all_fit = actual.len() == expected.len() && actual.iter().zip(expected).all(fits);
    assert!(all_fit, "expected {expected:#?}\nactual {actual:#?}");
}

impl MemoryApp {
    /// Rips the app to its end.
    pub async fn rip(&self) -> Ripped {
        let model = self.rip_with(&Options::default(), &RipOptions::default()).await;
        assert!(!model.0.incomplete);
        model
    }

    pub async fn rip_with(&self, options: &Options, rip_options: &RipOptions) -> Ripped {
        let rip =
            luthier_drive::rip(self, options, rip_options, None, &Stop::default(), |_| ()).await;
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
