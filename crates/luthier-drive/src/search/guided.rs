//! The search of `smoke`: walks that are steered by the code that they reach.
//!
//! Each launch first proves what an earlier one has claimed, if anything waits for that, and then
//! walks on from there. So a sequence that gained is both kept as a test and extended.

use std::collections::{BTreeMap, HashSet, VecDeque};
use std::rc::Rc;

use fastrand::Rng;
use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use indexmap::IndexMap;
use luthier_model::{Graph, Names, Test};
use tokio::time::Instant;

use super::Launches;
use super::bounds::Bounds;
use super::experience::{Experience, Lesson};
use super::launches::test_in;
use super::legs::{Leg, Mark, steps_of};
use super::shorten::{Aim, Shortener};
use super::suite::{Claim, Proven, Suite};
use super::walk::{Manner, Walk};
use crate::replay::Failed;
use crate::screen::Sight;
use crate::{LaunchError, Launcher, Options, RipOptions, Stop, TestResult};

/// The steps of one walk, for each event of the model and at most.
const STEPS_FOR_EACH_EVENT: usize = 3;
const SHORTEST_WALK: usize = 40;
const LONGEST_WALK: usize = 120;

/// A longer test is not extended.
const LONGEST_PREFIX: usize = 80;

/// The search has run dry when so many walks, and as many as it took until then, have gained nothing.
const FEWEST_IDLE_WALKS: usize = 6;

/// A few blocks come and go with the timing of painting, and are not worth a longer test.
const FEWEST_MARKS_MISSED: usize = 12;
const TRIES_FOR_A_TEST: usize = 8;

#[derive(Clone, Copy)]
pub enum Limit {
    Until(Instant),
    /// With this, no choice depends on the clock or on which launch ends first.
    Steps(usize),
}

/// A fault that a walk has met.
pub struct Crash {
    pub test: Test,
    pub result: TestResult,
    pub hits: usize,
    pub is_shortest: bool,
    legs: Vec<Leg>,
}

/// How far the search has come.
#[derive(Clone, Copy, Debug, Default)]
pub struct Standing {
    pub walks: usize,
    pub steps: usize,
    pub faults: usize,
}

/// What came of one launch.
struct Report {
    state: String,
    claim: Option<Claim>,
    proven: Option<Proven>,
    legs: Vec<Leg>,
    lessons: Vec<Lesson>,
    last_gain: Option<(usize, Sight)>,
    failure: Option<Failed>,
    has_walked: bool,
}

/// The app to search, and what the user has said about it.
pub type Subject<'a, L> = (&'a L, &'a Options, &'a RipOptions);

pub struct Guided {
    bounds: Rc<Bounds>,
    experience: Experience,
    random: Rng,
    walk_length: usize,
    claims: VecDeque<Claim>,
    /// Marks that were claimed once and not proven. A second claim is the last.
    released: HashSet<Mark>,
    suite: Suite,
    /// By their causes.
    pub crashes: IndexMap<String, Crash>,
    /// Each launch as far as it came.
    pub performed: Vec<Test>,
    pub standing: Standing,
    walks_until_the_last_gain: usize,
}

fn test_of(state: &str, legs: &[Leg]) -> Test {
    Test { steps: legs.iter().map(|leg| leg.step.clone()).collect(), ..test_in(state) }
}

impl Guided {
    pub fn new(graph: &Graph, seed: u64) -> Self {
        let model = graph.model();
        Self {
            bounds: Rc::new(Bounds::of(graph)),
            experience: Experience::of(model, false),
            random: Rng::with_seed(seed),
            walk_length: (STEPS_FOR_EACH_EVENT * model.events.len())
                .clamp(SHORTEST_WALK, LONGEST_WALK),
            claims: VecDeque::new(),
            released: HashSet::new(),
            suite: Suite::default(),
            crashes: IndexMap::new(),
            performed: Vec::new(),
            standing: Standing::default(),
            walks_until_the_last_gain: 0,
        }
    }

    fn launches<'a, L: Launcher>(&self, app: Subject<'a, L>, stop: &'a Stop) -> Launches<'a, L> {
        let (launcher, options, rules) = app;
        let mut launches = Launches::new(launcher, options, rules, stop);
        launches.bounds = Rc::clone(&self.bounds);
        launches
    }

    pub fn has_run_dry(&self) -> bool {
        let idle = self.standing.walks - self.walks_until_the_last_gain;
        idle >= FEWEST_IDLE_WALKS.max(self.walks_until_the_last_gain)
    }

    /// Walks until the limit, or until that gains nothing any more. Then proves the claims that are left.
    pub async fn search(
        &mut self,
        app: Subject<'_, impl Launcher>,
        limit: Limit,
        stop: &Stop,
        on_progress: impl Fn(Standing),
    ) -> Result<(), LaunchError> {
        let launches = &self.launches(app, stop);
        let (_, options, rules) = app;
        let is_in_order = matches!(limit, Limit::Steps(_));
        let at_once = if is_in_order { options.jobs.max(2) } else { options.jobs };
        let (mut running, mut ended) = (FuturesUnordered::new(), BTreeMap::new());
        let (mut started, mut taken, mut planned_steps) = (0, 0, 0);
        loop {
            while started - taken < at_once && !launches.has_stopped() {
                let (is_over, deadline) = match limit {
                    Limit::Until(deadline) => (Instant::now() >= deadline, Some(deadline)),
                    Limit::Steps(most) => (planned_steps >= most, None),
                };
                let claim = self.claims.pop_front();
                let is_too_long =
                    claim.as_ref().is_some_and(|it| it.variants[0].len() > LONGEST_PREFIX);
                let steps =
                    if is_over || is_too_long || self.has_run_dry() { 0 } else { self.walk_length };
                if steps == 0 && claim.is_none() {
                    break;
                }
                let manner = Manner { seed: self.random.u64(..), steps, deadline, is_rough: true };
                let any_state = &rules.states[started % rules.states.len()];
                let state = claim.as_ref().map_or(any_state, |claim| &claim.state).clone();
                let launch = launch(launches, state, claim, self.experience.clone(), manner);
                running.push(async move { (started, launch.await) });
                (started, planned_steps) = (started + 1, planned_steps + steps);
            }
            if !ended.contains_key(&taken) {
                let Some((number, report)) = running.next().await else { break };
                ended.insert(if is_in_order { number } else { taken }, report);
            }
            if let Some(report) = ended.remove(&taken) {
                taken += 1;
                report.into_iter().for_each(|report| self.take_in(report));
                on_progress(self.standing);
            }
        }
        launches.failure.take().map_or(Ok(()), Err)
    }

    fn take_in(&mut self, report: Report) {
        let Report { state, claim, proven, legs, lessons, last_gain, failure, has_walked } = report;
        lessons.iter().for_each(|lesson| self.experience.learn(lesson));
        self.standing.walks += usize::from(has_walked);
        self.standing.steps += legs.len();
        if let Some(proven) = proven {
            self.experience.claimed.extend(&proven.marks);
            self.suite.add(proven);
        }
        if let Some(claim) = claim {
            self.settle(claim);
        }
        if let Some((end, sight)) = last_gain {
            let marks = legs[..end].iter().flat_map(|leg| &leg.marks).copied();
            let marks: Vec<Mark> =
                marks.filter(|&mark| self.experience.claimed.insert(mark)).collect();
            if !marks.is_empty() {
                self.walks_until_the_last_gain = self.standing.walks;
                self.claims.push_back(Claim::of(&state, &legs[..end], marks, sight));
            }
        }
        tracing::debug!(?self.standing, marks = self.experience.claimed.len(), tests = self.suite.tests.len(), legs = legs.len());
        let test = test_of(&state, &legs);
        if let Some((cause, result)) = failure.and_then(|it| Some((it.cause.clone()?, *it))) {
            let hits = 1 + self.crashes.get(&cause).map_or(0, |crash| crash.hits);
            match self.crashes.get_mut(&cause) {
                Some(crash) if crash.legs.len() <= legs.len() => crash.hits = hits,
                _ => drop(self.crashes.insert(
                    cause,
                    Crash { test: test.clone(), result, hits, is_shortest: false, legs },
                )),
            }
            self.standing.faults = self.crashes.len();
        }
        self.performed.push(test);
    }

    /// Decides what becomes of the marks that a claim's variant has not proven.
    fn settle(&mut self, mut claim: Claim) {
        let claimed = claim.marks.len();
        claim.marks.retain(|mark| !self.suite.reaches(mark));
        claim.variants.remove(0);
        tracing::debug!(claimed, missed = claim.marks.len(), variants = claim.variants.len());
        if !claim.variants.is_empty() && claim.marks.len() >= FEWEST_MARKS_MISSED.min(claimed) {
            self.claims.push_front(claim);
            return;
        }
        for mark in claim.marks.into_iter().filter(|&mark| self.released.insert(mark)) {
            self.experience.claimed.remove(&mark);
        }
    }

    /// Shortens the way to each crash whose cause is `wanted`, for as long as no stop is requested.
    pub async fn shorten_crashes(
        &mut self,
        app: Subject<'_, impl Launcher>,
        wanted: &[String],
        stop: &Stop,
    ) -> Result<(), LaunchError> {
        let launches = &self.launches(app, stop);
        // Each gets its short cuts before any takes long.
        for is_thorough in [false, true] {
            for (cause, crash) in
                self.crashes.iter_mut().filter(|(cause, _)| wanted.contains(cause))
            {
                let (state, best) = (crash.test.state().to_owned(), crash.legs.clone());
                let mut shortener = Shortener {
                    launches,
                    state: &state,
                    aim: Aim::Fail(cause),
                    tries_left: usize::MAX,
                    best,
                };
                match is_thorough {
                    true => crash.is_shortest = shortener.run().await,
                    false => shortener.take_the_short_cuts().await,
                }
                (crash.test, crash.legs) = (test_of(&state, &shortener.best), shortener.best);
            }
        }
        launches.failure.take().map_or(Ok(()), Err)
    }

    /// Takes out of each test what it does not need for the marks that it alone reaches.
    pub async fn shorten_tests(
        &mut self,
        app: Subject<'_, impl Launcher>,
        stop: &Stop,
    ) -> Result<(), LaunchError> {
        let launches = &self.launches(app, stop);
        let mut all = Vec::from_iter((0..self.suite.tests.len()).map(|it| self.suite.steps_of(it)));
        all.sort_by_key(|steps| std::cmp::Reverse(steps.len()));
        for steps in all {
            let position = (0..self.suite.tests.len()).find(|&it| self.suite.steps_of(it) == steps);
            let Some(position) = position else { continue };
            let (marks, old) =
                (Vec::from_iter(self.suite.own_marks(position)), &self.suite.tests[position]);
            let (state, aim) = (old.test.state(), Aim::Reach(&marks));
            let mut shortener = Shortener {
                launches,
                state,
                aim,
                tries_left: TRIES_FOR_A_TEST,
                best: old.legs.clone(),
            };
            shortener.keep_only_what_reaches(&marks).await;
            shortener.run().await;
            if shortener.best.len() >= old.legs.len() || steps_of(&shortener.best).is_empty() {
                continue;
            }
            // The first run shows what the second may expect.
            let variants = vec![shortener.best.iter().map(|leg| leg.step.bare()).collect()];
            let mut claim = Claim {
                state: state.to_owned(),
                marks: Vec::new(),
                variants,
                sight: old.sight.clone(),
            };
            let mut proven = None;
            for _ in 0..2 {
                proven = launches
                    .in_a_fresh_app(state, async |pilot| pilot.prove(&claim).await)
                    .await
                    .flatten();
                let Some(run) = &proven else { break };
                claim.sight = run.sight.clone();
            }
            if let Some(proven) =
                proven.filter(|it| marks.iter().all(|mark| it.marks.contains(mark)))
            {
                self.suite.remove(position);
                self.suite.add(proven);
            }
        }
        launches.failure.take().map_or(Ok(()), Err)
    }

    /// The tests that have passed, each under a name of its own.
    pub fn tests(&self) -> Vec<Test> {
        let mut names = Names::default();
        let named = |it: &Proven| Test { name: names.claim(&it.test.name), ..it.test.clone() };
        self.suite.tests.iter().map(named).collect()
    }
}

async fn launch<L: Launcher>(
    launches: &Launches<'_, L>,
    state: String,
    claim: Option<Claim>,
    experience: Experience,
    manner: Manner,
) -> Option<Report> {
    let work = launches.in_a_fresh_app(&state, async |pilot| {
        let proven = match &claim {
            Some(claim) => pilot.prove(claim).await,
            None => None,
        };
        let has_walked = manner.steps > 0 && !pilot.has_ended;
        let mut walk = Walk::new(pilot, experience, manner);
        walk.run().await;
        let Walk { lessons, last_gain, .. } = walk;
        (
            proven,
            has_walked,
            lessons,
            last_gain,
            std::mem::take(&mut pilot.legs),
            pilot.failure.take(),
        )
    });
    let (proven, has_walked, lessons, last_gain, legs, failure) = work.await?;
    Some(Report { state, claim, proven, legs, lessons, last_gain, failure, has_walked })
}
