//! Follows a suite's tests before the rip explores by itself.
//!
//! It goes in rounds. Each test is performed in a fresh app, and a step that has changed is matched
//! on the spot. Where that fails, the planner searches around the place. What it finds is a
//! [`Lesson`] for every test that meets the same obstacle, and those tests are followed again.
//! A test that begins with the steps of one that has stopped waits for the next round.

use std::cell::RefCell;

use indexmap::IndexMap;
use luthier_model::{Step, Test};

use super::follow::{Learnt, follow};
use super::place_tree::PlaceIx;
use super::plan::Planner;
use super::probe::Report;
use super::scheduler::{Shared, run_in_order, run_queued, take_in};
use super::walk::{Lesson, Obstacle, Walk};
use super::{Rip, infer};
use crate::{Launcher, Stop};

/// A round gets each test past at least one more change that needs a search.
const MOST_ROUNDS: usize = 12;

/// A test that has stopped.
struct Stuck<'a> {
    test: &'a Test,
    /// The number of the step.
    step: usize,
    obstacle: Obstacle,
    place: PlaceIx,
}

impl<'a> Stuck<'a> {
    /// Whether another test comes the same way, and so would only stop at the same step.
    fn would_stop(&self, other: &'a Test) -> bool {
        let way = |test: &'a Test| test.steps.iter().take(self.step).map(Step::describe);
        other.state() == self.test.state() && way(other).eq(way(self.test))
    }
}

/// What is left to do after some tests were followed.
#[derive(Default)]
struct Round<'a> {
    stuck: Vec<Stuck<'a>>,
    /// The positions of the tests that have stopped, or that were put off because they would.
    unfinished: Vec<usize>,
}

pub async fn follow_tests<L: Launcher>(shared: &mut Shared<'_, L>, stop: &Stop, rip: &mut Rip) {
    let planner = shared.planner.get_mut();
    let mut tests: Vec<usize> = (0..planner.options.follow.len()).collect();
    // The rip's own probes wait until the tests are done.
    let own_probes = std::mem::take(&mut planner.queue);
    let mut learnt = Learnt { lessons: Default::default(), waited_out: RefCell::default() };
    for rounds_left in (0..MOST_ROUNDS).rev() {
        let round = run_walks(shared, &tests, &learnt, rounds_left > 0, stop, rip).await;
        if round.stuck.is_empty() {
            break;
        }
        search(shared, &round.stuck, &mut learnt, stop, rip).await;
        tests = round.unfinished;
    }
    shared.planner.get_mut().queue = own_probes;
}

async fn run_walks<'a, L: Launcher>(
    shared: &Shared<'a, L>,
    tests: &[usize],
    learnt: &Learnt,
    may_put_off: bool,
    stop: &Stop,
    rip: &mut Rip,
) -> Round<'a> {
    if stop.is_requested() || rip.failure.is_some() {
        return Round::default();
    }
    shared.planner.borrow_mut().planned += tests.len();
    let options = shared.planner.borrow().options;
    let suite = &options.follow;
    let round = RefCell::new(Round::default());
    let is_put_off = |test: usize| {
        may_put_off && round.borrow().stuck.iter().any(|one| one.would_stop(&suite[test]))
    };
    let mut walks = tests.iter().map(async |&test| match is_put_off(test) {
        true => (test, (None, shared.planner.borrow().empty_report())),
        false => (test, follow(shared, test, learnt).await),
    });
    let take = |(test, (walk, report)): (usize, (Option<Walk>, Report))| {
        if is_put_off(test) && report.failure.is_none() {
            // It may have begun before that was known. The model must not depend on whether it did.
            round.borrow_mut().unfinished.push(test);
            shared.planner.borrow_mut().planned -= 1;
            rip.launches += report.launches;
            return;
        }
        if let Some(walk) = walk {
            let place = shared.planner.borrow_mut().take_walk(&walk, &report.catalog);
            if let Some((step, obstacle)) = walk.stuck_at {
                let mut round = round.borrow_mut();
                round.stuck.push(Stuck { test: &suite[test], step, obstacle, place });
                round.unfinished.push(test);
            }
        }
        take_in(report, shared, rip);
        (shared.on_probe)(&shared.planner.borrow());
    };
    run_in_order(shared, stop.requested(), |_| walks.next(), take).await;
    round.take()
}

/// Gives each obstacle a lesson. It searches from where the first test met it.
async fn search<L: Launcher>(
    shared: &mut Shared<'_, L>,
    stuck: &[Stuck<'_>],
    learnt: &mut Learnt,
    stop: &Stop,
    rip: &mut Rip,
) {
    let mut open = IndexMap::<&Obstacle, PlaceIx>::new();
    for one in stuck {
        open.entry(&one.obstacle).or_insert(one.place);
    }
    shared.planner.get_mut().begin_search(open.values().copied());
    while !stop.is_requested() && rip.failure.is_none() {
        let planner = shared.planner.get_mut();
        for (obstacle, detour) in detours(planner, &open) {
            open.shift_remove(&obstacle);
            learnt.lessons.insert(obstacle, detour);
        }
        planner.plan_search(&open);
        if planner.waiting() == 0 {
            break;
        }
        run_queued(shared, stop, rip).await;
    }
    let is_thorough = shared.planner.get_mut().search.is_thorough();
    for obstacle in open.into_keys() {
        learnt.lessons.insert(obstacle.clone(), Lesson::NoWay { is_thorough });
    }
}

/// The ways round that the search has found so far.
fn detours(planner: &Planner, open: &IndexMap<&Obstacle, PlaceIx>) -> Vec<(Obstacle, Lesson)> {
    let written: Vec<&str> = open.keys().map(|obstacle| obstacle.written.as_str()).collect();
    let successors = infer::successors(planner, &written);
    let mut detours = Vec::new();
    for ((&obstacle, &place), successor) in open.iter().zip(successors) {
        if let Some(id) = successor.map(|successor| successor.id)
            && let Some(steps) = planner.way_to_offer(place, &id)
        {
            detours.push((obstacle.clone(), Lesson::Detour { steps, id }));
        }
    }
    detours
}
