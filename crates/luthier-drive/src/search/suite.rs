//! The tests that a guided search keeps. A walk's gain is only a claim, until a fresh app has passed
//! a test that reaches it.

use std::collections::{HashMap, HashSet};

use luthier_model::{Step, Test};

use super::annotate::{Sights, annotate};
use super::launches::test_in;
use super::legs::{Leg, Mark, changes_the_offer, episodes, steps_of};
use super::pilot::Pilot;
use crate::App;
use crate::screen::Sight;

/// Steps that have reached something new.
#[derive(Clone)]
pub struct Claim {
    pub state: String,
    pub marks: Vec<Mark>,
    /// What to try for them, the shortest first. A later one is for what an earlier has missed.
    pub variants: Vec<Vec<Step>>,
    /// What showed at their end.
    pub sight: Sight,
}

impl Claim {
    pub fn of(state: &str, legs: &[Leg], marks: Vec<Mark>, sight: Sight) -> Self {
        let wanted: HashSet<&Mark> = marks.iter().collect();
        let gains = |leg: &Leg| leg.marks.iter().any(|mark| wanted.contains(mark));
        let all: Vec<&[Leg]> = episodes(legs).collect();
        let matters = |(position, episode): &(usize, &&[Leg])| {
            position + 1 == all.len() || episode.iter().any(gains) || changes_the_offer(episode)
        };
        let short = all.iter().enumerate().filter(matters).flat_map(|(_, episode)| *episode);
        // A menu that makes its items as it opens is a gain of its own.
        let steps = |legs: Vec<&Leg>| {
            let is_needed =
                |(at, leg): &(usize, &&Leg)| !leg.is_a_gate || gains(leg) || at + 1 == legs.len();
            legs.iter().enumerate().filter(is_needed).map(|(_, leg)| leg.step.bare()).collect()
        };
        let mut variants: Vec<Vec<Step>> =
            vec![steps(short.collect()), steps(legs.iter().collect())];
        variants.dedup();
        Self { state: state.to_owned(), marks, variants, sight }
    }
}

/// A test that has passed.
pub struct Proven {
    pub test: Test,
    pub legs: Vec<Leg>,
    pub marks: HashSet<Mark>,
    pub sight: Sight,
}

impl<A: App> Pilot<'_, '_, A> {
    /// Performs the first variant of a claim in a fresh app, as a test.
    pub async fn prove(&mut self, claim: &Claim) -> Option<Proven> {
        let (last, earlier) = claim.variants.first()?.split_last()?;
        self.follow(earlier).await.ok()?;
        if !self.approach(&last.event).await.ok()? {
            return None;
        }
        let before = self.sight().await;
        self.session().app.take_written_files();
        if matches!(self.go(last.clone()).await, Ok(false)) || !self.has_passed().await {
            return None;
        }
        let after = self.sight().await;
        let steps = self.legs.iter().map(|leg| leg.step.clone()).collect();
        let mut test = Test { steps, ..test_in(&claim.state) };
        annotate(
            &mut test,
            self.session(),
            Sights { before: &before, after: &after, other_run: &claim.sight },
        )
        .await;
        let (legs, marks) = (self.legs.clone(), self.marks.clone());
        self.failure.is_none().then_some(Proven { test, legs, marks, sight: after })
    }
}

#[derive(Default)]
pub struct Suite {
    pub tests: Vec<Proven>,
    /// How many of the tests reach each mark.
    reached: HashMap<Mark, usize>,
}

impl Suite {
    pub fn reaches(&self, mark: &Mark) -> bool {
        self.reached.get(mark).is_some_and(|&tests| tests > 0)
    }

    /// Adds a test, and drops those that then reach nothing of their own, the longest first.
    pub fn add(&mut self, proven: Proven) {
        proven.marks.iter().for_each(|&mark| *self.reached.entry(mark).or_default() += 1);
        self.tests.push(proven);
        loop {
            let surplus = (0..self.tests.len()).filter(|&it| self.own_marks(it).next().is_none());
            let Some(longest) = surplus.max_by_key(|&it| self.tests[it].legs.len()) else { break };
            self.remove(longest);
        }
    }

    pub fn remove(&mut self, position: usize) {
        for mark in self.tests.remove(position).marks {
            *self.reached.entry(mark).or_default() -= 1;
        }
    }

    /// Those that no other test reaches.
    pub fn own_marks(&self, position: usize) -> impl Iterator<Item = Mark> {
        self.tests[position].marks.iter().copied().filter(|mark| self.reached[mark] == 1)
    }

    pub fn steps_of(&self, position: usize) -> Vec<Step> {
        steps_of(&self.tests[position].legs)
    }
}
