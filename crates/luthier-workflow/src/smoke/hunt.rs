//! The search for faults: what the rip saw crash, then walks that the app's code guides. If those
//! run dry, long tours follow, and then the pairs that are left.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use indexmap::IndexMap;
use luthier_drive::{Launcher, Outcome, TestResult};
use luthier_model::{EventIx, Graph, Kind, Step, Test};
use luthier_plan::{Cover, Generator, shrink};
use tokio::time::Instant;

use super::outputs::TESTS_FILE;
use super::{Extent, Finding, FindingKind, Job};
use crate::traces::Provenance;
use crate::{Bench, Progress};

/// A block is no finding here, so little time is spent on one. Findings get the full timeout later.
const SHORT_BLOCK_TIMEOUT: Duration = Duration::from_secs(2);
/// Longer tours save launches, but more often stray from the model and cost more to shrink.
const TOUR_LENGTH: usize = 40;
/// After so many tests have ended at an event, it is in the way of the search.
const STRIKES: usize = 3;
const TESTS_FOR_EACH_JOB: usize = 4;
const NO_LIMIT: Duration = Duration::from_secs(365 * 24 * 60 * 60);
const CONFIRMATIONS: usize = 2;
/// The rest of the time is left for shrinking and confirming.
const SHARE_OF_THE_SEARCH: f64 = 0.9;
const SHARE_OF_A_FAULT: f64 = 0.25;

pub struct Hunt<'a, L> {
    pub(super) graph: &'a Graph,
    pub(super) bench: &'a mut Bench<L>,
    pub(super) start: Instant,
    pub(super) end: Instant,
    has_a_time_limit: bool,
    pub suite: Vec<Test>,
    /// Each test as far as it came.
    pub performed: Vec<Test>,
    /// By their causes.
    pub findings: IndexMap<String, Finding>,
    /// Every event and pair was tried before the time was up.
    pub is_exhausted: bool,
    /// How often each event ended a test with a fault.
    faults: HashMap<EventIx, usize>,
    /// The events that further tests go around.
    faulty: HashSet<EventIx>,
}

/// A test that ended early.
struct Stopped {
    test: Test,
    /// Counted from 1.
    at_step: usize,
}

impl<'a, L: Launcher> Hunt<'a, L> {
    pub async fn run(graph: &'a Graph, bench: &'a mut Bench<L>, began: Instant, job: &Job) -> Self {
        let end = match job.extent {
            Extent::Time(budget) => began + budget,
            Extent::Steps(_) => began + NO_LIMIT,
        };
        let full_timeout = bench.options.block_timeout;
        bench.set_block_timeout(SHORT_BLOCK_TIMEOUT.min(full_timeout));
        bench.is_experimenting = true;
        let mut hunt = Self {
            graph,
            bench,
            start: Instant::now(),
            end,
            has_a_time_limit: matches!(job.extent, Extent::Time(_)),
            suite: Vec::new(),
            performed: Vec::new(),
            findings: IndexMap::new(),
            is_exhausted: false,
            faults: HashMap::new(),
            faulty: HashSet::new(),
        };
        hunt.show_progress();
        hunt.try_what_the_rip_saw_fail().await;
        let has_run_dry = hunt.walk(job).await;
        if has_run_dry && hunt.has_a_time_limit {
            hunt.take_tours(job.seed).await;
            hunt.try_the_remaining_pairs(job.seed).await;
        }
        hunt.bench.set_block_timeout(full_timeout);
        hunt.confirm(job).await;
        hunt.bench.stream.progress(Progress::Ended);
        hunt
    }

    /// When such a share of the time will have been spent.
    pub(super) fn after(&self, share: f64) -> Instant {
        self.start + (self.end - self.start).mul_f64(share)
    }

    fn search_end(&self) -> Instant {
        self.after(SHARE_OF_THE_SEARCH)
    }

    fn is_over(&self) -> bool {
        self.bench.has_stopped() || Instant::now() >= self.search_end()
    }

    pub(super) fn budget(&self) -> Option<Duration> {
        self.has_a_time_limit.then(|| self.end - self.start)
    }

    fn show_progress(&self) {
        self.bench.stream.progress(Progress::Smoke {
            spent: self.start.elapsed(),
            budget: self.budget(),
            tests: self.performed.len(),
            faults: self.findings.len(),
        });
    }

    fn kind_of(&self, step: &Step) -> Option<Kind> {
        self.graph.find(&step.event).map(|event| self.graph.events()[event].kind)
    }

    async fn try_what_the_rip_saw_fail(&mut self) {
        let graph = self.graph;
        let has_failed = |step: &Step| {
            graph.find(&step.event).is_some_and(|event| graph.events()[event].fault().is_some())
        };
        let tests = Generator::new(graph, Cover::Events, None);
        self.try_out(tests.filter(|test| test.steps.iter().any(has_failed)).collect()).await;
    }

    async fn take_tours(&mut self, seed: u64) {
        let generator = Generator::new(self.graph, Cover::Smoke, Some(seed));
        let mut generator = generator.bounded(TOUR_LENGTH, true).beyond(&self.performed);
        let mut stops = HashMap::<EventIx, usize>::new();
        while !self.is_over() {
            let batch = self.next_batch(&mut generator);
            if batch.is_empty() {
                return;
            }
            for Stopped { test, at_step } in self.try_out(batch).await {
                generator.cut(&test, at_step);
                let Some(event) = self.graph.find(&test.steps[at_step - 1].event) else { continue };
                if count_one_more(&mut stops, event) >= STRIKES {
                    generator.shun(event);
                }
            }
        }
    }

    async fn try_the_remaining_pairs(&mut self, seed: u64) {
        let generator = Generator::new(self.graph, Cover::Smoke, Some(seed));
        let mut generator = generator.bounded(usize::MAX, false).beyond(&self.performed);
        while !self.is_over() {
            let batch = self.next_batch(&mut generator);
            if batch.is_empty() {
                self.is_exhausted = true;
                return;
            }
            self.try_out(batch).await;
        }
    }

    fn next_batch(&self, generator: &mut Generator) -> Vec<Test> {
        self.faulty.iter().for_each(|&event| generator.shun(event));
        generator.take(self.bench.options.jobs * TESTS_FOR_EACH_JOB).collect()
    }

    async fn try_out(&mut self, tests: Vec<Test>) -> Vec<Stopped> {
        self.bench.deadline = Some(self.search_end());
        let results = self.bench.replay(&tests).await;
        let mut stopped = Vec::new();
        for (test, result) in tests.into_iter().zip(results) {
            let Some(result) = result else { continue };
            let performed = result.performed(&test);
            if let Some(at_step) = result.step.filter(|step| (1..=test.steps.len()).contains(step))
            {
                self.consider(&performed, result).await;
                stopped.push(Stopped { test, at_step });
            }
            self.performed.push(performed);
        }
        self.show_progress();
        stopped
    }

    /// Notes the fault, if any, that ended `test` in its last step.
    async fn consider(&mut self, test: &Test, result: TestResult) {
        let last = test.steps.last().and_then(|step| self.graph.find(&step.event));
        let (Some(cause), Some(event)) = (result.cause.clone(), last) else { return };
        // Whether such an event asks first, closes a dialog or quits may hang on unsaved work.
        if result.evidence.exited_cleanly && self.graph.events()[event].kind != Kind::Acts {
            return;
        }
        let strikes = count_one_more(&mut self.faults, event);
        let fails_by_itself = if let Some(finding) = self.findings.get_mut(&cause) {
            finding.hits += 1;
            self.acts_once(test)
        } else {
            let finding = self.shrunk(cause.clone(), test, result).await;
            let acts_once = self.acts_once(&finding.test);
            self.findings.insert(cause, finding);
            acts_once
        };
        if fails_by_itself || strikes >= STRIKES {
            self.faulty.insert(event);
        }
    }

    /// Whether the steps before the last do no more than reach it.
    fn acts_once(&self, test: &Test) -> bool {
        let mut before = test.steps.iter().rev().skip(1).filter_map(|step| self.kind_of(step));
        before.all(|kind| matches!(kind, Kind::Reveals | Kind::Opens))
    }

    async fn shrunk(&mut self, cause: String, test: &Test, result: TestResult) -> Finding {
        // One fault must not take the time of the whole search.
        let end = self.end.min(Instant::now() + (self.end - self.start).mul_f64(SHARE_OF_A_FAULT));
        let bench = &mut *self.bench;
        bench.deadline = Some(end);
        let mut has_time = true;
        let first_that_shows_it = async |candidates: &[Test]| {
            let jobs = bench.options.jobs;
            for (round, chunk) in candidates.chunks(jobs).enumerate() {
                has_time &= !bench.has_stopped() && Instant::now() < end;
                if !has_time {
                    break;
                }
                let results = bench.replay(chunk).await;
                has_time = results.iter().all(Option::is_some);
                if let Some(position) = results.iter().position(|result| shows(result, &cause)) {
                    return Some(round * jobs + position);
                }
            }
            None
        };
        let mut test = shrink(self.graph, test, first_that_shows_it).await;
        if let Some(last) = test.steps.last_mut() {
            // Otherwise an exit would be allowed there.
            last.exits = Some(false);
        }
        let kind = FindingKind::Unconfirmed;
        Finding { kind, cause, test, result, hits: 1, is_shortest: has_time }
    }

    /// Runs each finding's test in a fresh app with the full timeout, and keeps the evidence.
    async fn confirm(&mut self, job: &Job) {
        self.bench.deadline = None;
        self.bench.keep_traces(Provenance::of(&job.output.join(TESTS_FILE)));
        // Crashes and freezes come first, and the shorter ways before the longer.
        self.findings.sort_by_cached_key(|_, finding| {
            (finding.result.outcome == Outcome::Failed, finding.test.steps.len())
        });
        for (number, finding) in (1..).zip(self.findings.values_mut()) {
            finding.test.name = format!("finding-{number}");
            finding.result.name.clone_from(&finding.test.name);
        }
        for _ in 0..CONFIRMATIONS {
            let is_open = |finding: &&mut Finding| finding.kind == FindingKind::Unconfirmed;
            let open: Vec<&mut Finding> = self.findings.values_mut().filter(is_open).collect();
            let tests: Vec<Test> = open.iter().map(|finding| finding.test.clone()).collect();
            for (finding, result) in open.into_iter().zip(self.bench.replay(&tests).await) {
                if let Some(result) =
                    result.filter(|one| one.cause.as_ref() == Some(&finding.cause))
                {
                    finding.result = result;
                    finding.kind = FindingKind::New;
                }
            }
        }
    }
}

fn shows(result: &Option<TestResult>, cause: &str) -> bool {
    result.as_ref().is_some_and(|result| result.cause.as_deref() == Some(cause))
}

/// Returns the event's new count.
fn count_one_more(counts: &mut HashMap<EventIx, usize>, event: EventIx) -> usize {
    let count = counts.entry(event).or_default();
    *count += 1;
    *count
}
