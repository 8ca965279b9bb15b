//! Tries generated and repaired tests on the app before they are kept.

use std::collections::VecDeque;

use luthier_drive::{Outcome, TestResult};
use luthier_model::Test;
use luthier_plan::Plan;
use luthier_repair::{Comparison, Repair, Repairer};

use crate::{Bench, Fate, NoRepair, Repaired};

/// Each further candidate costs a round of block timeouts.
const CANDIDATES: usize = 3;

/// Random walks never run out, so the search for some that pass must give up.
const MOST_REJECTED_FOR_EACH: usize = 10;
const FEWEST_TRIED: usize = 100;

pub type Tried = Vec<(Test, TestResult)>;

/// Up to `most` tests that pass, and those that did not.
pub fn verified_tests(bench: &mut impl Bench, plan: &mut dyn Plan, most: usize) -> (Tried, Tried) {
    let (mut passed, mut rejected) = (Vec::new(), Vec::new());
    let most_rejected = most.saturating_mul(MOST_REJECTED_FOR_EACH).max(FEWEST_TRIED);
    while !bench.has_stopped() && rejected.len() < most_rejected {
        let batch: Vec<Test> = (&mut *plan).take(most - passed.len()).collect();
        if batch.is_empty() {
            break;
        }
        let results = bench.replay(&batch);
        for (test, result) in batch.into_iter().zip(results).filter_map(|(t, r)| Some((t, r?))) {
            if result.passed() {
                passed.push((test, result));
            } else {
                plan.reject(&test);
                rejected.push((test, result));
            }
        }
    }
    (passed, rejected)
}

/// Gives each unusable test up to `limit` repairs that do not block. A repair that crashes is kept:
/// that is the app's fault, and another repair would hide it.
///
/// Also gives a result for each test that was replayed: of its repairs the first that did not pass,
/// else that of the best, else that of the test as it is written.
pub fn verified_repairs<'t>(
    bench: &mut impl Bench,
    comparison: &Comparison,
    tests: &'t [Test],
    limit: usize,
) -> (Repaired<'t>, Vec<Option<TestResult>>) {
    let candidates = limit.max(CANDIDATES);
    let fates = Repaired::offline(comparison, tests, candidates).into_fates();
    let mut trial = Trial { bench, comparison, tests, fates, results: vec![None; tests.len()] };
    trial.trust();
    trial.doubt(candidates);
    trial.try_repairs(limit);
    // Where the models give no repair that runs, they may be what is wrong.
    trial.keep_those_that_run(|test, fate| {
        matches!(fate, Fate::Unrepaired(..)) && !comparison.is_surely_broken(test)
    });
    (Repaired::new(tests, trial.fates), trial.results)
}

struct Trial<'a, B> {
    bench: &'a mut B,
    comparison: &'a Comparison<'a>,
    tests: &'a [Test],
    fates: Vec<Fate>,
    results: Vec<Option<TestResult>>,
}

impl<B: Bench> Trial<'_, B> {
    /// Replays the chosen tests as they are written, unless that was done. Returns their positions,
    /// each with whether it blocked.
    fn as_written(&mut self, is_chosen: impl Fn(&Test, &Fate) -> bool) -> Vec<(usize, bool)> {
        let is_due =
            |&ix: &usize| self.results[ix].is_none() && is_chosen(&self.tests[ix], &self.fates[ix]);
        let positions: Vec<usize> = (0..self.tests.len()).filter(is_due).collect();
        let tests: Vec<Test> = positions.iter().map(|&ix| self.tests[ix].clone()).collect();
        let mut ran = Vec::new();
        for (ix, result) in positions.into_iter().zip(self.bench.replay(&tests)) {
            ran.extend(result.as_ref().map(|result| (ix, result.outcome == Outcome::Blocked)));
            self.results[ix] = result;
        }
        ran
    }

    fn keep_those_that_run(&mut self, is_chosen: impl Fn(&Test, &Fate) -> bool) {
        for (ix, blocked) in self.as_written(is_chosen) {
            match &mut self.fates[ix] {
                fate if !blocked => *fate = Fate::Usable,
                Fate::Unrepaired(NoRepair::Undecided, why) => {
                    *why = "it goes where the new rip did not, and blocks; rip further".into();
                }
                _ => {}
            }
        }
    }

    /// A test that the old model does not allow either may know the app better than a rip does.
    /// It is usable if it runs as it is, and otherwise its first repair is the one that trusts it.
    fn trust(&mut self) {
        let (comparison, repairer) = (self.comparison, Repairer::new(self.comparison));
        for (test, fate) in self.tests.iter().zip(&mut self.fates) {
            if matches!(fate, Fate::Usable) || comparison.is_untouched_beyond_the_model(test) {
                continue;
            }
            let Some(repair) = repairer.trusting_repair(test) else { continue };
            match fate {
                Fate::Repaired(repairs) if repairs[0].test.steps == repair.test.steps => {}
                Fate::Repaired(repairs) => repairs.insert(0, repair),
                _ => *fate = Fate::Repaired(vec![repair]),
            }
        }
        self.keep_those_that_run(|test, fate| {
            !matches!(fate, Fate::Usable) && comparison.is_untouched_beyond_the_model(test)
        });
    }

    /// Repairs the tests that were given the benefit of the doubt, and block.
    fn doubt(&mut self, candidates: usize) {
        let (comparison, mut repairer) = (self.comparison, Repairer::new(self.comparison));
        let is_doubtful = |test: &Test, fate: &Fate| {
            matches!(fate, Fate::Usable) && comparison.has_the_benefit_of_the_doubt(test)
        };
        for (ix, _) in self.as_written(is_doubtful).into_iter().filter(|&(_, blocked)| blocked) {
            self.fates[ix] =
                Fate::of_broken(&self.tests[ix], comparison, &mut repairer, candidates);
        }
    }

    fn try_repairs(&mut self, limit: usize) {
        let take = |fate: &mut Fate| match fate {
            Fate::Repaired(repairs) => std::mem::take(repairs).into(),
            _ => VecDeque::new(),
        };
        let mut untried: Vec<VecDeque<Repair>> = self.fates.iter_mut().map(take).collect();
        let mut first_blocks = vec![None; self.tests.len()];
        while !self.bench.has_stopped() {
            let mut round = Vec::new();
            for (ix, fate) in self.fates.iter().enumerate() {
                let Fate::Repaired(kept) = fate else { continue };
                let next = std::iter::from_fn(|| untried[ix].pop_front());
                round.extend(next.take(limit - kept.len()).map(|repair| (ix, repair)));
            }
            if round.is_empty() {
                break;
            }
            let batch: Vec<Test> = round.iter().map(|(_, repair)| repair.test.clone()).collect();
            for ((ix, repair), result) in round.into_iter().zip(self.bench.replay(&batch)) {
                let (Some(result), Fate::Repaired(kept)) = (result, &mut self.fates[ix]) else {
                    continue;
                };
                if result.outcome == Outcome::Blocked {
                    first_blocks[ix] = first_blocks[ix].take().or(result.reason);
                    continue;
                }
                if kept.is_empty() || self.results[ix].as_ref().is_some_and(TestResult::passed) {
                    self.results[ix] = Some(result);
                }
                kept.push(repair);
            }
        }
        for (fate, block) in self.fates.iter_mut().zip(first_blocks) {
            if matches!(fate, Fate::Repaired(kept) if kept.is_empty()) {
                let why = block.map(|reason| format!("each repair blocked, the best at {reason}"));
                *fate = Fate::Unrepaired(
                    NoRepair::AllBlock,
                    why.unwrap_or("its repair was not tried".into()),
                );
            }
        }
    }
}
