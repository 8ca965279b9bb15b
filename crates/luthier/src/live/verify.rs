//! Tries generated and repaired tests on the app before they are kept.

use std::collections::VecDeque;

use luthier_drive::{Outcome, TestResult};
use luthier_model::Test;
use luthier_plan::Plan;
use luthier_repair::{Comparison, Repair, Repairer};

use super::Live;
use crate::repaired::{Fate, Repaired};

/// Each further candidate costs a round of block timeouts.
const CANDIDATES: usize = 3;

/// Random walks never run out, so the search for some that pass must give up.
const MOST_REJECTED_FOR_EACH: usize = 10;
const FEWEST_TRIED: usize = 100;

type Tried = Vec<(Test, TestResult)>;

impl Live {
    /// Up to `most` tests that pass, and those that did not.
    pub fn verified(&mut self, plan: &mut dyn Plan, most: usize) -> (Tried, Tried) {
        let (mut passed, mut rejected) = (Vec::new(), Vec::new());
        while !self.has_stopped()
            && rejected.len() < most.saturating_mul(MOST_REJECTED_FOR_EACH).max(FEWEST_TRIED)
        {
            let batch: Vec<Test> = (&mut *plan).take(most - passed.len()).collect();
            if batch.is_empty() {
                break;
            }
            let results = self.replay(&batch);
            for (test, result) in batch.into_iter().zip(results).filter_map(|(t, r)| Some((t, r?)))
            {
                if result.outcome == Outcome::Passed {
                    passed.push((test, result));
                } else {
                    plan.reject(&test);
                    rejected.push((test, result));
                }
            }
        }
        (passed, rejected)
    }

    /// A test that the old model does not allow either may know the app better than a rip does.
    /// It is usable if it runs as it is, and otherwise its first repair is the one that trusts it.
    fn trust(&mut self, comparison: &Comparison, tests: &[Test], fates: &mut [Fate]) {
        let (repairer, mut untouched) = (Repairer::new(comparison), Vec::new());
        for (test, fate) in tests.iter().zip(fates).filter(|(_, f)| !matches!(f, Fate::Usable)) {
            if comparison.is_untouched_beyond_the_model(test) {
                untouched.push((test.clone(), fate));
            } else if let Some(repair) = repairer.trusting_repair(test) {
                match fate {
                    Fate::Repaired(repairs) if repairs[0].test.steps == repair.test.steps => {}
                    Fate::Repaired(repairs) => repairs.insert(0, repair),
                    _ => *fate = Fate::Repaired(vec![repair]),
                }
            }
        }
        self.keep_those_that_run(untouched);
    }

    fn keep_those_that_run(&mut self, broken: Vec<(Test, &mut Fate)>) {
        let (tests, fates): (Vec<Test>, Vec<&mut Fate>) = broken.into_iter().unzip();
        for (result, fate) in self.replay(&tests).into_iter().zip(fates) {
            if result.is_some_and(|result| result.outcome != Outcome::Blocked) {
                *fate = Fate::Usable;
            }
        }
    }

    /// Repairs the tests that were given the benefit of the doubt, and block.
    fn doubt(&mut self, comparison: &Comparison, tests: &[Test], fates: &mut [Fate], limit: usize) {
        let all = tests.iter().zip(fates).filter(|(_, fate)| matches!(fate, Fate::Usable));
        let doubtful = all.filter(|(test, _)| comparison.has_the_benefit_of_the_doubt(test));
        let (tests, fates): (Vec<Test>, Vec<&mut Fate>) =
            doubtful.map(|(test, fate)| (test.clone(), fate)).unzip();
        let mut repairer = Repairer::new(comparison);
        for ((test, result), fate) in tests.iter().zip(self.replay(&tests)).zip(fates) {
            if result.is_some_and(|result| result.outcome == Outcome::Blocked) {
                *fate = Fate::of_broken(test, &mut repairer, limit);
            }
        }
    }

    /// Gives each unusable test up to `limit` repairs that do not block, with their results. A
    /// repair that crashes is kept: that is the app's fault, and another repair would hide it.
    pub fn repaired<'t>(
        &mut self,
        comparison: &Comparison,
        tests: &'t [Test],
        limit: usize,
    ) -> (Repaired<'t>, Vec<TestResult>) {
        let mut fates = Repaired::offline(comparison, tests, limit.max(CANDIDATES)).into_fates();
        self.trust(comparison, tests, &mut fates);
        self.doubt(comparison, tests, &mut fates, limit.max(CANDIDATES));
        let mut untried: Vec<VecDeque<Repair>> = (fates.iter_mut())
            .map(|fate| match fate {
                Fate::Repaired(repairs) => std::mem::take(repairs).into(),
                _ => VecDeque::new(),
            })
            .collect();
        let mut first_blocks = vec![None; tests.len()];
        let mut results = Vec::new();
        while !self.has_stopped() {
            let mut round = Vec::new();
            for (position, fate) in fates.iter().enumerate() {
                let Fate::Repaired(kept) = fate else { continue };
                let next = std::iter::from_fn(|| untried[position].pop_front());
                for mut repair in next.take(limit - kept.len()) {
                    repair.test.name.clone_from(&tests[position].name);
                    round.push((position, repair));
                }
            }
            if round.is_empty() {
                break;
            }
            let batch: Vec<Test> = round.iter().map(|(_, repair)| repair.test.clone()).collect();
            for ((position, repair), result) in round.into_iter().zip(self.replay(&batch)) {
                match (result, &mut fates[position]) {
                    (Some(result), Fate::Repaired(kept)) if result.outcome != Outcome::Blocked => {
                        kept.push(repair);
                        results.push(result);
                    }
                    (Some(result), _) => {
                        first_blocks[position] = first_blocks[position].take().or(result.reason)
                    }
                    (None, _) => {}
                }
            }
        }
        // When every repair blocks, it may be the new model that is wrong.
        let mut contested = Vec::new();
        for ((test, fate), block) in tests.iter().zip(&mut fates).zip(first_blocks) {
            if matches!(fate, Fate::Repaired(kept) if kept.is_empty()) {
                let why = block.map(|reason| format!("each repair blocked, the best at {reason}"));
                *fate = Fate::Unrepaired(why.unwrap_or("its repair was not tried".into()));
                if test.steps.iter().all(|step| comparison.new.resolve(&step.event).is_some()) {
                    contested.push((test.clone(), fate));
                }
            }
        }
        self.keep_those_that_run(contested);
        (Repaired::new(tests, fates), results)
    }
}
