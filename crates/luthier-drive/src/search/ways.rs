//! A rip's search for steps that enable an event.

use futures_util::future::join_all;
use indexmap::IndexMap;
use luthier_model::{Model, Path};

use super::Launches;
use super::experience::Experience;
use super::legs::{Leg, Mark};
use super::pilot::enabling_of;
use super::shorten::{Aim, Shortener};
use super::sweep::Sweep;
use super::walk::{Manner, Walk};
use crate::Launcher;
use crate::rip::{Id, Move};

const MOST_SUPPLIES: usize = 6;
const SWEEPS_A_ROUND: usize = 2;

/// A round has two walks, and one more for each so many goals.
const GOALS_FOR_A_WALK: usize = 12;
const MOST_WALKS: usize = 6;
const STEPS_FOR_EACH_EVENT: usize = 4;
const SHORTEST_WALK: usize = 40;
const LONGEST_WALK: usize = 200;

/// A way that is still longer after so many launches is not worth having.
const TRIES_FOR_A_WAY: usize = 14;
const LONGEST_WAY: usize = 20;
const MOST_WAYS_A_ROUND: usize = 6;

/// Steps from an initial state after which events are enabled that never were.
pub struct Way {
    pub state: String,
    pub moves: Vec<Move>,
}

#[derive(Default)]
pub struct GoalSearch {
    /// Each round has other seeds.
    walks: usize,
    swept: Vec<Path>,
    /// For each event whose code was read, the app's fields that decide whether it is enabled.
    pub reads: IndexMap<Id, Vec<String>>,
    /// The goals that it has reached, whether or not the rip could then do the same.
    reached: Vec<Mark>,
}

fn moves_of(legs: Vec<Leg>) -> Vec<Move> {
    let (mut moves, mut gates, count) = (Vec::new(), Vec::new(), legs.len());
    for (number, leg) in (1..).zip(legs) {
        match leg.is_a_gate && number < count {
            true => gates.push(leg.step.bare()),
            false => moves.push(Move::through(std::mem::take(&mut gates), leg.step.bare())),
        }
    }
    moves
}

/// What one launch has performed.
struct Trial<'s> {
    state: &'s str,
    legs: Vec<Leg>,
    /// It followed a way of an earlier release, which needs no shortening.
    is_known: bool,
}

/// What a rip has to go by.
pub struct Start<'s> {
    pub model: &'s Model,
    pub states: &'s [String],
    pub goals: &'s [Id],
    /// Ways that led to such events in an earlier release.
    pub known: &'s [Path],
    /// Steps after which more is enabled than at first, the best first.
    pub supplies: &'s [Path],
}

impl GoalSearch {
    /// Sweeps until that finds something or no supply is left, and only then walks at random.
    pub async fn run<L: Launcher>(
        &mut self,
        launches: &Launches<'_, L>,
        start: Start<'_>,
    ) -> Vec<Way> {
        let mut experience = Experience::of(start.model, true);
        experience.goals = start.goals.iter().map(|id| (enabling_of(id), id.clone())).collect();
        experience.goals.retain(|mark, _| !self.reached.contains(mark));
        if experience.goals.is_empty() {
            return Vec::new();
        }
        let follow = async |way: &'_ Path| {
            let work = launches.unless_inherited(way.state(), ("follow", way), async |pilot| {
                let _ = pilot.follow(&way.steps).await;
                std::mem::take(&mut pilot.legs)
            });
            work.await.unwrap_or_default()
        };
        let followed = join_all(start.known.iter().map(follow)).await.into_iter().zip(start.known);
        let trials = followed.map(|(legs, way)| Trial { state: way.state(), legs, is_known: true });
        let mut ways = self.ways_in(launches, &Vec::from_iter(trials), &experience).await;
        while ways.is_empty() {
            let trials = self.sweep(launches, &start, &experience).await;
            if trials.is_empty() {
                let trials = self.walk(launches, &start, &mut experience).await;
                return self.ways_in(launches, &trials, &experience).await;
            }
            ways = self.ways_in(launches, &trials, &experience).await;
        }
        ways
    }

    async fn sweep<'s, L: Launcher>(
        &mut self,
        launches: &Launches<'_, L>,
        start: &Start<'s>,
        experience: &Experience,
    ) -> Vec<Trial<'s>> {
        let unswept =
            start.supplies.iter().take(MOST_SUPPLIES).filter(|it| !self.swept.contains(it));
        let supplies = Vec::from_iter(unswept.take(SWEEPS_A_ROUND));
        let sweep = &Sweep::of(start.model, &Vec::from_iter(experience.goals.values()));
        let run = async |(seed, supply): (u64, &&'s Path)| {
            let purpose = ("sweep", sweep, supply, seed);
            let work = launches.unless_inherited(supply.state(), purpose, async |pilot| {
                let _ = sweep.run(pilot, &supply.steps, seed).await;
                std::mem::take(&mut pilot.legs)
            });
            Trial { state: supply.state(), legs: work.await.unwrap_or_default(), is_known: false }
        };
        let trials = join_all((self.swept.len() as u64..).zip(&supplies).map(run)).await;
        self.swept.extend(supplies.into_iter().cloned());
        trials
    }

    async fn walk<'s, L: Launcher>(
        &mut self,
        launches: &Launches<'_, L>,
        &Start { model, states, .. }: &Start<'s>,
        experience: &mut Experience,
    ) -> Vec<Trial<'s>> {
        let steps = (STEPS_FOR_EACH_EVENT * model.events.len()).clamp(SHORTEST_WALK, LONGEST_WALK);
        let (first, known) = (self.walks, &*experience);
        let walk = async |number: usize| {
            // The states that the user has named are the likelier to hold something.
            let state = &states[states.len() - 1 - (first + number) % states.len()];
            // Half of the walks begin where a way ends, the latest first.
            let mut ways = model.ways.values().rev().filter(|way| way.state() == state).cycle();
            let way = ways.nth(number / 2).filter(|_| number.is_multiple_of(2));
            let seed = (1 + first + number) as u64;
            let manner = Manner { seed, steps, deadline: None, is_rough: false };
            let purpose = ("walk", way, seed, steps, Vec::from_iter(known.goals.values()));
            let work = launches.unless_inherited(state, purpose, async |pilot| {
                let _ = pilot.follow(way.map_or(&[], |way| &way.steps)).await;
                let mut walk = Walk::new(pilot, known.clone(), manner);
                walk.run().await;
                (walk.lessons, std::mem::take(&mut pilot.legs))
            });
            let (lessons, legs) = work.await.unwrap_or_default();
            (lessons, Trial { state, legs, is_known: false })
        };
        let count = (2 + known.goals.len() / GOALS_FOR_A_WALK).min(MOST_WALKS);
        let (lessons, trials): (Vec<_>, _) =
            join_all((0..count).map(walk)).await.into_iter().unzip();
        self.walks += count;
        lessons.iter().flatten().for_each(|lesson| experience.learn(lesson));
        self.reads.extend(experience.reads.clone());
        trials
    }

    async fn ways_in<L: Launcher>(
        &mut self,
        launches: &Launches<'_, L>,
        trials: &[Trial<'_>],
        experience: &Experience,
    ) -> Vec<Way> {
        // Each leg that enabled a goal, with those before it. The shortest are the cheapest to shorten.
        let mut finds = Vec::new();
        for trial in trials {
            for (position, leg) in trial.legs.iter().enumerate() {
                let gains = leg.marks.iter().copied().filter(|it| experience.is_a_gain(it));
                finds.push((trial, &trial.legs[..=position], Vec::from_iter(gains)));
            }
        }
        finds.sort_by_key(|(_, legs, _)| legs.len());
        let mut ways = Vec::new();
        for (&Trial { state, is_known, .. }, legs, mut marks) in finds {
            marks.retain(|mark| !self.reached.contains(mark));
            if marks.is_empty() || (!is_known && ways.len() >= MOST_WAYS_A_ROUND) {
                continue;
            }
            self.reached.extend(&marks);
            let (aim, best) = (Aim::Reach(&marks), legs.to_vec());
            let mut shortener =
                Shortener { launches, state, aim, tries_left: TRIES_FOR_A_WAY, best };
            if !is_known {
                shortener.take_the_short_cuts().await;
                shortener.run().await;
            }
            let moves = moves_of(shortener.best);
            tracing::debug!(
                goals = marks.len(),
                walked = legs.len(),
                way = moves.len(),
                launches = launches.count.get()
            );
            if moves.len() <= LONGEST_WAY {
                ways.push(Way { state: state.to_owned(), moves });
            }
        }
        ways
    }
}
