//! Follows a suite's tests before the rip explores by itself.
//!
//! It goes in rounds. Each test is performed in a fresh app, and a step that has changed is matched
//! on the spot. Where that fails, the planner searches around the place. What it finds is a
//! [`Lesson`] for every test that meets the same obstacle, and those tests are followed again.

use std::cell::RefCell;

use indexmap::IndexMap;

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
struct Stuck {
    test: usize,
    obstacle: Obstacle,
    place: PlaceIx,
}

pub async fn follow_tests<L: Launcher>(shared: &mut Shared<'_, L>, stop: &Stop, rip: &mut Rip) {
    let planner = shared.planner.get_mut();
    let mut tests: Vec<usize> = (0..planner.options.follow.len()).collect();
    // The rip's own probes wait until the tests are done.
    let own_probes = std::mem::take(&mut planner.queue);
    let mut learnt = Learnt { lessons: Default::default(), waited_out: RefCell::default() };
    for _ in 0..MOST_ROUNDS {
        let stuck = run_walks(shared, &tests, &learnt, stop, rip).await;
        if stuck.is_empty() {
            break;
        }
        search(shared, &stuck, &mut learnt, stop, rip).await;
        tests = stuck.iter().map(|one| one.test).collect();
    }
    shared.planner.get_mut().queue = own_probes;
}

async fn run_walks<L: Launcher>(
    shared: &Shared<'_, L>,
    tests: &[usize],
    learnt: &Learnt,
    stop: &Stop,
    rip: &mut Rip,
) -> Vec<Stuck> {
    if stop.is_requested() || rip.failure.is_some() {
        return Vec::new();
    }
    shared.planner.borrow_mut().planned += tests.len();
    let mut walks = tests.iter().map(|&test| follow(shared, test, learnt));
    let mut stuck = Vec::new();
    let take = |(walk, report): (Option<Walk>, Report)| {
        if let Some(walk) = walk {
            let place = shared.planner.borrow_mut().take_walk(&walk, &report.catalog);
            stuck.extend(walk.stuck_at.map(|obstacle| Stuck { test: walk.test, obstacle, place }));
        }
        take_in(report, shared, rip);
        (shared.on_probe)(&shared.planner.borrow());
    };
    run_in_order(shared, stop.requested(), |_| walks.next(), take).await;
    stuck
}

/// Gives each obstacle a lesson. It searches from where the first test met it.
async fn search<L: Launcher>(
    shared: &mut Shared<'_, L>,
    stuck: &[Stuck],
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
