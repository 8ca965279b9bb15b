//! Judges a release by a suite. Every test that goes in has a [`Standing`] at the end, and the
//! release is green only if no standing is a finding and nothing awaits review.

use std::collections::HashSet;

use luthier_drive::{Launcher, Outcome, TestResult};
use luthier_model::Test;
use luthier_plan::{Cover, Generator};
use luthier_repair::{Comparison, NoRepair, Pending, RepairResult};
use serde::Serialize;

use crate::Bench;
use crate::generate::{Tried, Verified, verified_tests};
use crate::repair::{RepairedSuite, verified_repairs};

/// How a test of the suite counts toward the verdict on the release.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Passed,
    RepairedAndPassed,
    /// It did not pass, was not run, has no repair, or met a change that awaits review.
    Finding,
    /// It has no repair, and the user has accepted why.
    Retired,
    Skipped,
    /// It did not pass, as it says that it will not.
    ExpectedFailure,
}

/// How many tests have each standing.
#[derive(Debug, Default, Serialize)]
pub struct Standings {
    pub tests: usize,
    pub passed: usize,
    pub repaired_and_passed: usize,
    pub findings: usize,
    pub retired: usize,
    pub skipped: usize,
    pub expected_failures: usize,
}

pub struct Regression<'a> {
    comparison: &'a Comparison<'a>,
    pub repaired: RepairedSuite<'a>,
    /// For each test of the suite, the replay of the test itself or of its repair.
    replays: Vec<Option<TestResult>>,
    pub pending: Vec<Pending>,
    /// The tests for what is now uncovered: those that pass, and those that show a new fault.
    pub added: Vec<Tried>,
}

impl<'a> Regression<'a> {
    /// Repairs the broken tests. That replays them, but not the usable ones.
    pub async fn begin<L: Launcher>(
        bench: &mut Bench<L>,
        comparison: &'a Comparison<'a>,
        tests: &'a [Test],
    ) -> Self {
        let (repaired, replays) = verified_repairs(bench, comparison, tests, 1).await;
        let pending = bench.stream.with_places(repaired.pending(comparison));
        Self { comparison, repaired, replays, pending, added: Vec::new() }
    }

    /// Replays the tests that have yet to run.
    pub async fn replay_the_rest<L: Launcher>(&mut self, bench: &mut Bench<L>) {
        let tests: Vec<Test> = self.awaited().map(|(_, test)| test.clone()).collect();
        self.take_replays(bench.replay(&tests).await);
    }

    /// Forgets the replays of all the tests that can run, and returns those tests.
    pub(super) fn forget_replays(&mut self) -> Vec<Test> {
        for ((_, result), replay) in self.repaired.iter().zip(&mut self.replays) {
            if !matches!(result, RepairResult::Unrepairable(_)) {
                *replay = None;
            }
        }
        self.awaited().map(|(_, test)| test.clone()).collect()
    }

    /// Takes one replay for each of the tests that have yet to run.
    pub(super) fn take_replays(&mut self, replays: Vec<Option<TestResult>>) {
        let positions: Vec<usize> = self.awaited().map(|(position, _)| position).collect();
        for (position, replay) in positions.into_iter().zip(replays) {
            self.replays[position] = replay;
        }
    }

    /// The usable tests and the repairs that have yet to run, with their positions in the suite.
    fn awaited(&self) -> impl Iterator<Item = (usize, &Test)> {
        let all = self.repaired.iter().enumerate();
        all.filter(|(position, _)| self.replays[*position].is_none()).filter_map(
            |(position, (original, result))| Some((position, result.tests(original).next()?)),
        )
    }

    /// Adds at most `most` tests. None of them rests on a change that awaits review.
    pub async fn add_tests<L: Launcher>(
        &mut self,
        bench: &mut Bench<L>,
        cover: Cover,
        most: Option<usize>,
    ) {
        let graph = self.comparison.new;
        // A limited number is a sample from the whole model, and not its first events.
        let seed = most.map(|_| 0);
        let mut generator = Generator::new(graph, cover, seed).beyond(self.suite());
        self.repaired.iter().for_each(|(original, _)| generator.avoid_name(&original.name));
        for suspect in self.pending.iter().filter_map(|item| item.news.suspect()) {
            // Every test would rest on a change to the app's start.
            let Some(id) = suspect else { return };
            if let Some(event) = graph.find(id) {
                generator.shun(event);
            }
        }
        let Verified { mut passed, rejected } =
            verified_tests(bench, &mut generator, most.unwrap_or(usize::MAX)).await;
        passed.extend(rejected.into_iter().filter(|tried| self.is_a_finding(tried)));
        self.added = passed;
    }

    /// Whether a new test that did not pass says more than that the model guessed wrong.
    fn is_a_finding(&self, Tried { test, result }: &Tried) -> bool {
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
            Outcome::Skipped | Outcome::ExpectedFailure | Outcome::Unaffected => false,
        }
    }

    /// The new suite: the usable, repaired and undecided tests, then the new ones.
    pub fn suite(&self) -> impl Iterator<Item = &Test> {
        let carried = self.repaired.iter().flat_map(|(original, result)| {
            result.tests(original).chain(result.is_undecided().then_some(original))
        });
        carried.chain(self.added.iter().map(|tried| &tried.test))
    }

    /// Each test of the old suite, in its order.
    pub fn standings(&self) -> Vec<(&Test, Standing)> {
        let in_review: HashSet<&String> =
            self.pending.iter().flat_map(|item| &item.tests).collect();
        let mut standings = Vec::new();
        for ((test, result), replay) in self.repaired.iter().zip(&self.replays) {
            let passed = replay.as_ref().is_some_and(TestResult::passed);
            let failed_as_expected =
                replay.as_ref().is_some_and(|one| one.outcome == Outcome::ExpectedFailure);
            let standing = match result {
                _ if in_review.contains(&test.name) => Standing::Finding,
                RepairResult::Usable if passed => Standing::Passed,
                RepairResult::Repairable(_) if passed => Standing::RepairedAndPassed,
                // Its loss is always news, so the user has accepted it if it is not in review.
                RepairResult::Unrepairable(_) if !result.is_undecided() => Standing::Retired,
                _ if test.is_skipped() => Standing::Skipped,
                RepairResult::Usable | RepairResult::Repairable(_) if failed_as_expected => {
                    Standing::ExpectedFailure
                }
                _ => Standing::Finding,
            };
            standings.push((test, standing));
        }
        standings
    }

    pub fn tally(&self) -> Standings {
        let mut tally = Standings::default();
        for (_, standing) in self.standings() {
            tally.tests += 1;
            match standing {
                Standing::Passed => tally.passed += 1,
                Standing::RepairedAndPassed => tally.repaired_and_passed += 1,
                Standing::Finding => tally.findings += 1,
                Standing::Retired => tally.retired += 1,
                Standing::Skipped => tally.skipped += 1,
                Standing::ExpectedFailure => tally.expected_failures += 1,
            }
        }
        tally
    }

    /// A result for each test that is not retired, then for each new one.
    pub fn results(&self) -> Vec<TestResult> {
        let mut results = Vec::new();
        let tests = self.repaired.iter().zip(&self.replays);
        for (((test, result), replay), (_, standing)) in tests.zip(self.standings()) {
            if standing == Standing::Retired {
                continue;
            }
            if let Some(skipped) = TestResult::if_skipped(test) {
                results.push(skipped);
                continue;
            }
            results.push(match (result, replay.clone()) {
                (RepairResult::Unrepairable(why), replay) => self.unrepaired(test, why, replay),
                (_, Some(replay)) => replay,
                (_, None) => TestResult {
                    name: test.name.clone(),
                    outcome: Outcome::Inconclusive,
                    reason: Some("it was not run".into()),
                    ..TestResult::default()
                },
            });
        }
        results.extend(self.added.iter().map(|tried| tried.result.clone()));
        results
    }

    /// A test with no repair is blocked, whether a replay or the model shows that.
    fn unrepaired(&self, test: &Test, why: &NoRepair, replay: Option<TestResult>) -> TestResult {
        let mut result = replay.unwrap_or_else(|| TestResult {
            name: test.name.clone(),
            outcome: Outcome::Blocked,
            ..TestResult::default()
        });
        let block = result.reason.take().unwrap_or_else(|| self.comparison.what_broke(test));
        result.reason = Some(format!("{block}; it has no repair: {why}"));
        result
    }

    /// Whether any test passed or failed on the app.
    pub(super) fn has_replayed(&self) -> bool {
        self.tally().retired < self.replays.len() || !self.added.is_empty()
    }

    pub fn is_green(&self) -> bool {
        self.pending.is_empty()
            && self.tally().findings == 0
            && self.added.iter().all(|tried| tried.result.passed())
            && self.has_replayed()
    }
}
