//! Takes a baseline from a good version of the app.

use std::collections::HashMap;
use std::time::Duration;

use luthier_drive::{Launcher, Outcome, TestResult};
use luthier_model::Test;
use luthier_model::baseline::Baseline;

use super::take_states;
use crate::Bench;

/// Status messages commonly stay for three to five seconds.
const LINGERING: Duration = Duration::from_secs(7);

/// Runs each test twice, and masks what the two runs disagree on. `on_result` gets each test's
/// final result.
pub(crate) async fn take<L: Launcher>(
    bench: &mut Bench<L>,
    tests: &[Test],
    mut on_result: impl FnMut(&mut TestResult),
) -> (Baseline, Vec<Option<TestResult>>) {
    let mut baseline = Baseline::new(Some(bench.profile.environment.clone()));
    bench.options.keeps_states = true;
    let first_run = |test: &Test, result: &mut TestResult| match result.passed() {
        true => take_states(&mut baseline, test, result),
        false => on_result(result),
    };
    let mut results = bench.replay_each(tests, first_run).await;

    let passing: Vec<Test> = tests.iter().filter(|test| baseline.has(test)).cloned().collect();
    let stream = bench.stream.clone();
    let second_run = |test: &Test, result: &mut TestResult| {
        let parting_step = baseline.stabilise(test, &result.evidence.states);
        if !result.passed() {
            result.outcome = Outcome::Flaky;
        } else if let Some(step) = parting_step {
            stream.warn(format_args!(
                "two runs of \"{}\" show other windows at step {step}; \
                 the baseline expects nothing from there on",
                test.name
            ));
        }
        on_result(result);
    };
    let second_results = bench.replay_each(&passing, second_run).await;
    if let Some(test) = passing.iter().find(|test| test.steps.len() > 1).or(passing.first()) {
        mask_what_changes_by_itself(bench, test, &mut baseline).await;
    }

    let names = passing.iter().map(|test| test.name.as_str());
    let mut second_results: HashMap<&str, _> = names.zip(second_results).collect();
    for (test, result) in tests.iter().zip(&mut results) {
        if let Some(second) = second_results.remove(test.name.as_str()) {
            *result = second;
        }
    }
    (baseline, results)
}

/// Such as a status message that fades. Two quick runs agree on it, and a slow one on a loaded
/// machine would not, so the test's first step is run once more, after a pause.
async fn mask_what_changes_by_itself<L: Launcher>(
    bench: &mut Bench<L>,
    test: &Test,
    baseline: &mut Baseline,
) {
    let beginning = Test { steps: test.steps.iter().take(1).cloned().collect(), ..test.clone() };
    let usual_pace = std::mem::replace(&mut bench.options.pace, LINGERING);
    bench.is_experimenting = true;
    let compare = |_: &Test, slow: &mut TestResult| {
        baseline.mask_what_differs(test, &slow.evidence.states);
    };
    bench.replay_each(&[beginning], compare).await;
    bench.is_experimenting = false;
    bench.options.pace = usual_pace;
}
