//! Most events stay disabled only until the app holds some data, and one more thing is done with it.
//! A sweep therefore makes data, and then does all that is quick to do, each thing once.

use std::collections::HashSet;

use fastrand::Rng;
use luthier_model::{Action, Event, Kind, Model, Step};
use serde::Serialize;

use super::pilot::{Ended, Pilot};
use crate::App;
use crate::rip::Id;

const MOST_STEPS: usize = 150;

/// Making the data again is the dearest part of a sweep.
const MOST_RENEWALS: usize = 6;
const MOST_DIALOGS: usize = 3;

#[derive(Serialize)]
pub struct Sweep {
    /// The events that have changed something, and open no window.
    acts: Vec<Step>,
    /// Those that open a window with a goal.
    looks: Vec<Step>,
}

impl Sweep {
    pub fn of(model: &Model, goals: &[&Id]) -> Self {
        let is_a_goal = |event: &&Event| goals.iter().any(|goal| ***goal == *event.id);
        let goals = model.events.iter().filter(is_a_goal);
        let with_goals: HashSet<&str> = goals.filter_map(|it| it.window.as_deref()).collect();
        let opened = model.launches.values().flat_map(|launch| &launch.opens);
        let at_launch: HashSet<&str> = opened.map(|opened| opened.window.as_str()).collect();
        let mut events = Vec::from_iter(&model.events);
        events.retain(|event| {
            event.window.as_deref().is_some_and(|window| at_launch.contains(window))
                && !event.effects().any(|effect| effect.exits || effect.fault.is_some())
        });
        let acts = |event: &&&Event| {
            let changes = event.signs.as_ref().is_some_and(|signs| !signs.changes.is_empty());
            event.kind == Kind::Acts
                && (changes || event.effects().any(|it| !it.enables.is_empty()))
        };
        let looks = |event: &&&Event| {
            event.opened().any(|opened| with_goals.contains(opened.window.as_str()))
        };
        let step = |event: &&Event| Step::new(&event.id).with_value(event.value.clone());
        Self {
            acts: events.iter().filter(acts).map(step).collect(),
            looks: events.iter().filter(looks).map(step).collect(),
        }
    }

    /// `supply` makes the data. It is followed twice, as much needs two records.
    pub async fn run(
        &self,
        pilot: &mut Pilot<'_, '_, impl App>,
        supply: &[Step],
        seed: u64,
    ) -> Result<(), Ended> {
        for _ in 0..2 {
            pilot.follow(supply).await?;
            pilot.close_dialogs().await?;
        }
        let mut acts = self.acts.clone();
        Rng::with_seed(seed).shuffle(&mut acts);
        let (supplied, mut renewals) = (pilot.count_enabled(), 0);
        for step in self.looks.iter().chain(&acts).take(MOST_STEPS) {
            pilot.go(step.clone()).await?;
            pilot.close_dialogs().await?;
            if pilot.count_enabled() < supplied - supplied / 10 && renewals < MOST_RENEWALS {
                renewals += 1;
                pilot.follow(supply).await?;
                pilot.close_dialogs().await?;
            }
        }
        Ok(())
    }
}

impl<A: App> Pilot<'_, '_, A> {
    fn count_enabled(&self) -> usize {
        self.view.events.values().filter(|shown| shown.enabled).count()
    }

    async fn close_dialogs(&mut self) -> Result<(), Ended> {
        for _ in 0..MOST_DIALOGS {
            let Some(dialog) = self.view.windows.iter().rfind(|it| it.modal) else { break };
            let mut offers = self.offers().into_iter();
            let close =
                offers.find(|(_, it)| it.action == Action::Close && it.window() == dialog.name);
            let Some(step) = close.map(|(id, _)| Step::new(&**id)) else { break };
            self.go(step).await?;
        }
        Ok(())
    }
}
