//! Leaves out what some steps do not need, by delta debugging: first whole episodes, then single steps.

use futures_util::future::join_all;
use luthier_model::Step;
use serde::Serialize;

use super::Launches;
use super::legs::{
    Leg, Mark, changes_the_offer, episodes, leaves_no_trace, steps_of, without_detours,
};
use super::pilot::Pilot;
use crate::{App, Launcher};

/// What the shorter steps must still do.
#[derive(Clone, Copy, Serialize)]
pub enum Aim<'a> {
    Reach(&'a [Mark]),
    /// With this cause.
    Fail(&'a str),
}

impl Aim<'_> {
    fn is_met(self, pilot: &Pilot<impl App>) -> bool {
        match (self, &pilot.failure) {
            (Self::Reach(marks), None) => marks.iter().all(|mark| pilot.marks.contains(mark)),
            (Self::Fail(cause), Some(failure)) => failure.cause.as_deref() == Some(cause),
            _ => false,
        }
    }
}

pub struct Shortener<'s, 'a, L> {
    pub launches: &'s Launches<'a, L>,
    pub state: &'s str,
    pub aim: Aim<'s>,
    /// How many launches it may still make. How many run at once makes no difference to the result.
    pub tries_left: usize,
    pub best: Vec<Leg>,
}

impl<L: Launcher> Shortener<'_, '_, L> {
    /// The legs up to where the aim is met, if it is.
    pub async fn attempt(&self, steps: &[Step]) -> Option<Vec<Leg>> {
        let attempt = async |pilot: &mut Pilot<'_, '_, L::App>| {
            for step in steps {
                if self.aim.is_met(pilot) || pilot.go(step.clone()).await.is_err() {
                    break;
                }
            }
            // A fault may come from a job that the last step has started.
            if matches!(self.aim, Aim::Fail(_)) {
                pilot.has_passed().await;
            }
            self.aim.is_met(pilot).then(|| std::mem::take(&mut pilot.legs))
        };
        self.launches
            .unless_inherited(self.state, ("shorten", steps, self.aim), attempt)
            .await
            .flatten()
    }

    /// Takes the first of the candidates that meets the aim, and gives its position.
    async fn take_the_first(&mut self, candidates: &[Vec<Step>]) -> Option<usize> {
        let mut position = 0;
        while position < candidates.len() && self.can_go_on() {
            let count = self.launches.jobs().min(self.tries_left).min(candidates.len() - position);
            let round = candidates[position..][..count].iter().map(|steps| self.attempt(steps));
            for legs in join_all(round).await {
                self.tries_left -= 1;
                if let Some(legs) =
                    legs.filter(|legs| steps_of(legs).len() < steps_of(&self.best).len())
                {
                    self.best = legs;
                    return Some(position);
                }
                position += 1;
            }
        }
        None
    }

    fn can_go_on(&self) -> bool {
        self.tries_left > 0 && !self.launches.has_stopped()
    }

    /// The last episode alone is enough for most faults, and those that changed something for most others.
    pub async fn take_the_short_cuts(&mut self) {
        let all: Vec<&[Leg]> = episodes(&self.best).collect();
        let Some((last, earlier)) = all.split_last() else { return };
        let with = |is_kept: fn(&[Leg]) -> bool| {
            let kept = earlier.iter().filter(|episode| is_kept(episode)).chain([last]);
            kept.flat_map(|episode| without_detours(episode)).collect()
        };
        let mut candidates: Vec<Vec<Step>> = vec![
            with(|_| false),
            with(changes_the_offer),
            with(|episode| !leaves_no_trace(episode)),
        ];
        candidates.dedup();
        candidates.retain(|steps| steps.len() < steps_of(&self.best).len());
        self.take_the_first(&candidates).await;
    }

    /// The episodes in which the marks were reached, alone and then with those that changed something.
    pub async fn keep_only_what_reaches(&mut self, marks: &[Mark]) {
        let reaches = |episode: &[Leg]| {
            episode.iter().any(|leg| leg.marks.iter().any(|it| marks.contains(it)))
        };
        let with = |is_kept: &dyn Fn(&[Leg]) -> bool| {
            steps_of(episodes(&self.best).filter(|it| is_kept(it)).flatten())
        };
        let candidates =
            [with(&reaches), with(&|episode| reaches(episode) || changes_the_offer(episode))];
        self.take_the_first(&candidates).await;
    }

    /// Says whether it got so far that no single step can be left out.
    pub async fn run(&mut self) -> bool {
        self.leave_out(|legs| episodes(legs).map(steps_of).collect()).await;
        self.leave_out(|legs| steps_of(legs).into_iter().map(|step| vec![step]).collect()).await;
        self.can_go_on()
    }

    async fn leave_out(&mut self, parts_of: impl Fn(&[Leg]) -> Vec<Vec<Step>>) {
        let (mut size, mut from) = (parts_of(&self.best).len().div_ceil(2).max(1), 0);
        let mut has_shrunk = false;
        while self.can_go_on() {
            let parts = parts_of(&self.best);
            let optional = parts.len().saturating_sub(1);
            let without =
                |at: usize| [&parts[..at], &parts[(at + size).min(optional)..]].concat().concat();
            let candidates: Vec<Vec<Step>> = (from..optional).step_by(size).map(without).collect();
            match self.take_the_first(&candidates).await {
                Some(position) => {
                    (from, has_shrunk) = (from + position * size, size == 1 && from + position > 0)
                }
                // What was needed for a part that has since gone may not be needed now.
                None if size == 1 && !std::mem::take(&mut has_shrunk) => return,
                None => (size, from) = (size.div_ceil(2).min(optional.max(1)), 0),
            }
        }
    }
}
