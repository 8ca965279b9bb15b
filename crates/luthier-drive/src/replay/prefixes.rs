//! A test that is the beginning of another needs no launch of its own. It *rides* on the longer
//! one, which is its *carrier*.

use luthier_model::{Step, Test};

use super::attempts::Timed;
use super::baseline::compare_with_baseline;
use super::{Evidence, StepTrace, TestResult};
use crate::Options;

fn is_prefix(short: &Test, long: &Test) -> bool {
    let alike = |(a, b): (&Step, &Step)| {
        a.acts_like(b) && (&a.then, a.refused) == (&b.then, b.refused) && a.exits != Some(true)
    };
    (short.state(), &short.at_start) == (long.state(), &long.at_start)
        && (1..long.steps.len()).contains(&short.steps.len())
        && short.steps.iter().zip(&long.steps).all(alike)
        && can_share_a_launch(short)
        && can_share_a_launch(long)
}

fn can_share_a_launch(test: &Test) -> bool {
    let is_plain = |step: &Step| step.waits() && !step.is_optional() && step.timeout.is_none();
    test.steps.iter().all(is_plain) && test.settings() == Default::default()
}

/// The position of each test that must be run, with those of the tests that ride on it.
pub(super) fn carriers(tests: &[Test]) -> Vec<(usize, Vec<usize>)> {
    let mut sorted: Vec<usize> = (0..tests.len()).collect();
    let steps = |ix: usize| tests[ix].steps.iter().map(|step| (&step.event, step.value()));
    sorted.sort_by(|&a, &b| {
        tests[a].state().cmp(tests[b].state()).then_with(|| steps(a).cmp(steps(b)))
    });
    let chains = sorted.chunk_by(|&short, &long| is_prefix(&tests[short], &tests[long]));
    let mut carriers: Vec<_> = chains
        .filter_map(<[usize]>::split_last)
        .map(|(&last, riders)| (last, riders.to_vec()))
        .collect();
    carriers.sort_unstable();
    carriers
}

/// A rider's result, if the run of its carrier shows that it passes.
pub(super) fn result_of(rider: &Test, carrier: &Timed, options: &Options) -> Option<TestResult> {
    let (Timed { result: carrier, times }, steps) = (carrier, rider.steps.len());
    let went_beyond_it = times.len() > steps + 1;
    // A test goes on past a picture that differs.
    let has_changes = !carrier.evidence.picture_changes.is_empty();
    if !went_beyond_it || has_changes || carrier.note.is_some() {
        return None;
    }
    let seconds = times[steps];
    let states = carrier.evidence.states.iter().take(steps + 1).cloned().collect();
    let footprint = carrier.evidence.footprint.clone();
    let trace = carrier.evidence.steps.as_ref().filter(|_| options.traces_all).map(|whole| {
        let moments = whole.moments.iter().take(steps + 1).cloned().collect();
        Box::new(StepTrace { moments, ..StepTrace::default() })
    });
    let evidence = Evidence { states, footprint, steps: trace, ..Evidence::default() };
    let mut result =
        TestResult { name: rider.name.clone(), seconds, evidence, ..TestResult::default() };
    result.refusals.extend(carrier.refusals.iter().filter(|one| one.step <= steps).cloned());
    compare_with_baseline(rider, options, &mut result);
    result.passed().then_some(result)
}
