//! Judges a release by a suite. Every test that goes in has a [`Standing`] at the end, and the
//! release is green only if no standing is a finding and nothing awaits review.

use std::collections::HashSet;

use luthier_drive::{Outcome, TestResult};
use luthier_model::Test;
use luthier_plan::{Cover, Generator};
use luthier_repair::{Comparison, Pending};
use serde::Serialize;

use crate::{Bench, Fate, NoRepair, Repaired, Tried, verified_repairs, verified_tests};

/// What became of a test of the suite.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Passed,
    RepairedAndPassed,
    /// It did not pass, was not run, has no repair, or met a change that awaits review.
    Finding,
    /// It has no repair, and the user has accepted why.
    Retired,
}

/// How many tests have each standing.
#[derive(Debug, Default, Serialize)]
pub struct Tally {
    pub tests: usize,
    pub passed: usize,
    pub repaired_and_passed: usize,
    pub findings: usize,
    pub retired: usize,
}

pub struct Regression<'a> {
    comparison: &'a Comparison<'a>,
    pub repaired: Repaired<'a>,
    /// For each test of the suite, the result of what stands for it.
    results: Vec<Option<TestResult>>,
    pub pending: Vec<Pending>,
    /// The tests for what is now uncovered: those that pass, and those that show a new fault.
    pub added: Tried,
}

impl<'a> Regression<'a> {
    /// Repairs the broken tests. That replays them, but not the usable ones.
    pub fn begin(
        bench: &mut impl Bench,
        comparison: &'a Comparison<'a>,
        tests: &'a [Test],
    ) -> Self {
        let (repaired, results) = verified_repairs(bench, comparison, tests, 1);
        let pending = repaired.pending(comparison);
        Self { comparison, repaired, results, pending, added: Vec::new() }
    }

    /// Gives the tests that have yet to run to `replay`, or with `again` all that run.
    pub fn replay(&mut self, again: bool, replay: impl FnOnce(&[Test]) -> Vec<Option<TestResult>>) {
        let (mut slots, mut tests) = (Vec::new(), Vec::new());
        for ((original, fate), slot) in self.repaired.fates().zip(&mut self.results) {
            if let Some(test) = fate.tests(original).next().filter(|_| again || slot.is_none()) {
                tests.push(test.clone());
                slots.push(slot);
            }
        }
        slots.into_iter().zip(replay(&tests)).for_each(|(slot, result)| *slot = result);
    }

    /// Adds at most `most` tests. None of them rests on a change that awaits review.
    pub fn add_tests(&mut self, bench: &mut impl Bench, cover: Cover, most: Option<usize>) {
        let graph = self.comparison.new;
        let generator = Generator::new(graph, cover, most.map(|_| 0));
        let mut generator = generator.beyond(self.suite());
        self.repaired.fates().for_each(|(original, _)| generator.avoid_name(&original.name));
        for suspect in self.pending.iter().filter_map(|item| item.news.suspect()) {
            let Some(id) = suspect else { return };
            graph.find(id).into_iter().for_each(|event| generator.shun(event));
        }
        let (mut kept, rejected) =
            verified_tests(bench, &mut generator, most.unwrap_or(usize::MAX));
        kept.extend(rejected.into_iter().filter(|(test, result)| self.is_a_finding(test, result)));
        self.added = kept;
    }

    /// Whether a new test that did not pass says more than that the model guessed wrong.
    fn is_a_finding(&self, test: &Test, result: &TestResult) -> bool {
        let step = result.step.and_then(|number| test.steps.get(number - 1));
        match result.outcome {
            Outcome::Crashed if result.evidence.exited_cleanly => {
                !step.is_some_and(|step| self.comparison.may_be_an_exit(&step.event))
            }
            Outcome::Crashed | Outcome::Frozen => {
                !step.is_some_and(|step| self.comparison.crashed_before(&step.event))
            }
            // It has no expectations, so what is left is an oracle of the user's.
            Outcome::Failed => {
                result.refusals.is_empty() && step.is_some_and(|step| step.exits != Some(true))
            }
            Outcome::Inconclusive | Outcome::Flaky => true,
            Outcome::Passed | Outcome::Blocked => false,
        }
    }

    /// The new suite: the usable, repaired and undecided tests, then the new ones.
    pub fn suite(&self) -> impl Iterator<Item = &Test> {
        let carried = self.repaired.fates().flat_map(|(original, fate)| {
            let is_undecided = matches!(fate, Fate::Unrepaired(NoRepair::Undecided, _));
            fate.tests(original).chain(is_undecided.then_some(original))
        });
        carried.chain(self.added.iter().map(|(test, _)| test))
    }

    /// Each test of the old suite, in its order.
    pub fn standings(&self) -> Vec<(&Test, Standing)> {
        let in_review: HashSet<&String> =
            self.pending.iter().flat_map(|item| &item.tests).collect();
        let all = self.repaired.fates().zip(&self.results);
        let standings = all.map(|((test, fate), result)| {
            let passed = result.as_ref().is_some_and(TestResult::passed);
            let standing = match fate {
                _ if in_review.contains(&test.name) => Standing::Finding,
                Fate::Usable if passed => Standing::Passed,
                Fate::Repaired(_) if passed => Standing::RepairedAndPassed,
                Fate::Unrepaired(NoRepair::NoneFound | NoRepair::AllBlock, _) => Standing::Retired,
                _ => Standing::Finding,
            };
            (test, standing)
        });
        standings.collect()
    }

    pub fn tally(&self) -> Tally {
        let mut tally = Tally::default();
        for (_, standing) in self.standings() {
            tally.tests += 1;
            *match standing {
                Standing::Passed => &mut tally.passed,
                Standing::RepairedAndPassed => &mut tally.repaired_and_passed,
                Standing::Finding => &mut tally.findings,
                Standing::Retired => &mut tally.retired,
            } += 1;
        }
        tally
    }

    /// A result for each test that is not retired, then for each new one. A test with no repair is
    /// blocked, whether a replay or the model shows that.
    pub fn results(&self) -> Vec<TestResult> {
        let mut results = Vec::new();
        let fates = self.repaired.fates().zip(&self.results).zip(self.standings());
        for (((test, fate), result), (_, standing)) in fates {
            let unrun =
                |outcome| TestResult { name: test.name.clone(), outcome, ..TestResult::default() };
            results.push(match (fate, result) {
                _ if standing == Standing::Retired => continue,
                (Fate::Unrepaired(_, why), result) => {
                    let mut result = result.clone().unwrap_or(unrun(Outcome::Blocked));
                    let block =
                        result.reason.take().unwrap_or_else(|| self.comparison.what_broke(test));
                    TestResult {
                        reason: Some(format!("{block}; it has no repair: {why}")),
                        ..result
                    }
                }
                (_, Some(result)) => result.clone(),
                (_, None) => TestResult {
                    reason: Some("it was not run".into()),
                    ..unrun(Outcome::Inconclusive)
                },
            });
        }
        results.extend(self.added.iter().map(|(_, result)| result.clone()));
        results
    }

    /// Whether any test passed or failed on the app.
    pub fn has_replayed(&self) -> bool {
        self.tally().retired < self.results.len() || !self.added.is_empty()
    }

    pub fn is_green(&self) -> bool {
        self.pending.is_empty()
            && self.tally().findings == 0
            && self.added.iter().all(|(_, result)| result.passed())
            && self.has_replayed()
    }
}
