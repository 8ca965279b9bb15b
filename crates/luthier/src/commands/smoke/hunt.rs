//! The search for faults: what the rip saw crash, then long tours, then the pairs that are left.

use std::collections::{HashMap, HashSet};
use std::time::{Duration, Instant};

use indexmap::IndexMap;
use luthier_drive::{Outcome, TestResult};
use luthier_model::text::count;
use luthier_model::{EventIx, Graph, Kind, Step, Test};
use luthier_plan::{Cover, Generator, shrink};

use crate::live::{Live, Meter};

/// A block is no finding here, so little time is spent on one. Findings get the full timeout later.
const PATIENCE: Duration = Duration::from_secs(2);
/// Longer tours save launches, but more often stray from the model and cost more to shrink.
const TOUR_LENGTH: usize = 40;
/// After so many tests have ended at an event, it is in the way of the search.
const STRIKES: usize = 3;
const TESTS_FOR_EACH_JOB: usize = 4;
const CONFIRMATIONS: usize = 2;

pub struct Finding {
    pub cause: String,
    pub test: Test,
    pub result: TestResult,
    /// How many tests met it.
    pub hits: usize,
    /// The budget lasted until no step could be left out.
    pub is_shortest: bool,
    pub is_confirmed: bool,
}

pub struct Hunt<'a> {
    graph: &'a Graph,
    live: &'a mut Live,
    meter: Meter,
    period: [Instant; 2],
    /// Each test as far as it came.
    pub performed: Vec<Test>,
    pub findings: IndexMap<String, Finding>,
    /// Every event and pair was tried before the time was up.
    pub is_exhausted: bool,
    /// How often each event ended a test with a fault.
    faults: HashMap<EventIx, usize>,
    faulty: HashSet<EventIx>,
}

impl<'a> Hunt<'a> {
    pub fn run(graph: &'a Graph, live: &'a mut Live, end: Instant, seed: u64) -> Self {
        let (start, timeout) = (Instant::now(), live.options.block_timeout);
        live.set_patience(PATIENCE.min(timeout));
        live.is_quiet = true;
        let mut hunt = Self {
            graph,
            live,
            meter: Meter::new("smoke", 0),
            period: [start, end],
            performed: Vec::new(),
            findings: IndexMap::new(),
            is_exhausted: false,
            faults: HashMap::new(),
            faulty: HashSet::new(),
        };
        hunt.search(seed);
        hunt.live.set_patience(timeout);
        hunt.confirm();
        hunt
    }

    /// The last tenth of the time is left for shrinking and confirming.
    fn search_end(&self) -> Instant {
        let [start, end] = self.period;
        start + end.saturating_duration_since(start).mul_f64(0.9)
    }

    fn is_over(&self) -> bool {
        self.live.has_stopped() || Instant::now() >= self.search_end()
    }

    fn event(&self, step: &Step) -> Option<(EventIx, Kind)> {
        self.graph.find(&step.event).map(|event| (event, self.graph.events()[event].kind))
    }

    fn search(&mut self, seed: u64) {
        let graph = self.graph;
        let is_suspect = |step: &Step| {
            graph.find(&step.event).is_some_and(|event| graph.events()[event].fault().is_some())
        };
        let suspects = Generator::new(graph, Cover::Events, None);
        self.try_out(suspects.filter(|test| test.steps.iter().any(is_suspect)).collect());
        for (longest, tours) in [(TOUR_LENGTH, true), (usize::MAX, false)] {
            let generator = Generator::new(graph, Cover::Smoke, Some(seed));
            let mut generator = generator.bounded(longest, tours).beyond(&self.performed);
            let mut stops = HashMap::<EventIx, usize>::new();
            while !self.is_over() {
                self.faulty.iter().for_each(|&event| generator.shun(event));
                let size = self.live.options.jobs * TESTS_FOR_EACH_JOB;
                let batch: Vec<Test> = generator.by_ref().take(size).collect();
                if batch.is_empty() {
                    self.is_exhausted = !tours;
                    break;
                }
                for (test, steps) in self.try_out(batch).into_iter().filter(|_| tours) {
                    generator.cut(&test, steps);
                    let Some((event, _)) = self.event(&test.steps[steps - 1]) else { continue };
                    if *stops.entry(event).and_modify(|n| *n += 1).or_insert(1) >= STRIKES {
                        generator.shun(event);
                    }
                }
            }
        }
    }

    /// Returns the tests that ended early, each with the number of the step at which it did.
    fn try_out(&mut self, tests: Vec<Test>) -> Vec<(Test, usize)> {
        self.live.deadline = Some(self.search_end());
        let results = self.live.replay(&tests);
        let mut stopped = Vec::new();
        for (test, result) in tests.into_iter().zip(results).filter_map(|(t, r)| Some((t, r?))) {
            let performed = result.performed(&test);
            if let Some(step) = result.step.filter(|step| (1..=test.steps.len()).contains(step)) {
                self.consider(&performed, result);
                stopped.push((test, step));
            }
            self.performed.push(performed);
        }
        let (tests, faults) = (self.performed.len(), self.findings.len());
        let detail = format!("{}, {}", count(tests, "test"), count(faults, "fault"));
        self.meter.set_period(self.period, detail);
        stopped
    }

    fn consider(&mut self, test: &Test, result: TestResult) {
        let last = test.steps.last().and_then(|step| self.event(step));
        let (Some(cause), Some((event, kind))) = (result.cause.clone(), last) else { return };
        // Whether such an event asks first, closes a dialog or quits may hang on unsaved work.
        if result.evidence.exited_cleanly && kind != Kind::Acts {
            return;
        }
        let strikes = *self.faults.entry(event).and_modify(|n| *n += 1).or_insert(1);
        let mut is_alone = self.acts_once(test);
        if let Some(finding) = self.findings.get_mut(&cause) {
            finding.hits += 1;
        } else {
            let finding = self.shrunk(cause.clone(), test, result);
            is_alone = self.acts_once(&finding.test);
            self.findings.insert(cause, finding);
        }
        if is_alone || strikes >= STRIKES {
            self.faulty.insert(event);
        }
    }

    /// Whether the steps before the last do no more than reach it.
    fn acts_once(&self, test: &Test) -> bool {
        let mut before = test.steps.iter().rev().skip(1).filter_map(|step| self.event(step));
        before.all(|(_, kind)| matches!(kind, Kind::Reveals | Kind::Opens))
    }

    fn shrunk(&mut self, cause: String, test: &Test, result: TestResult) -> Finding {
        self.live.deadline = Some(self.period[1]);
        let (live, mut is_shortest) = (&mut *self.live, true);
        let mut test = shrink(self.graph, test, |candidates| {
            let jobs = live.options.jobs;
            candidates.chunks(jobs).enumerate().find_map(|(round, chunk)| {
                is_shortest &= !live.has_stopped() && Some(Instant::now()) < live.deadline;
                let results = if is_shortest { live.replay(chunk) } else { Vec::new() };
                is_shortest &= results.iter().all(Option::is_some);
                let shows = |result: &Option<TestResult>| {
                    result.as_ref().is_some_and(|result| result.cause.as_ref() == Some(&cause))
                };
                results.iter().position(shows).map(|position| round * jobs + position)
            })
        });
        // Otherwise an exit would be allowed in the last step.
        test.steps.last_mut().into_iter().for_each(|last| last.exits = Some(false));
        Finding { cause, test, result, hits: 1, is_shortest, is_confirmed: false }
    }

    /// Runs each finding's test in a fresh JVM with the full timeout, and keeps the evidence.
    fn confirm(&mut self) {
        self.live.deadline = None;
        self.live.options.keeps_pictures = true;
        self.findings.sort_by_cached_key(|_, finding| {
            (finding.result.outcome == Outcome::Failed, finding.test.steps.len())
        });
        for (number, finding) in (1..).zip(self.findings.values_mut()) {
            finding.test.name = format!("finding-{number}");
            finding.result.name.clone_from(&finding.test.name);
        }
        for _ in 0..CONFIRMATIONS {
            let open: Vec<_> = self.findings.values_mut().filter(|f| !f.is_confirmed).collect();
            let tests: Vec<Test> = open.iter().map(|finding| finding.test.clone()).collect();
            for (finding, result) in open.into_iter().zip(self.live.replay(&tests)) {
                if let Some(result) = result.filter(|r| r.cause.as_ref() == Some(&finding.cause)) {
                    (finding.result, finding.is_confirmed) = (result, true);
                }
            }
        }
    }
}
