//! Sorts the observations by event, each with the effect that it shows.

use std::collections::{HashMap, HashSet};

use indexmap::{IndexMap, IndexSet};
use luthier_model::{Action, Effect};

use super::aliases::Aliases;
use super::effects::FirstLooks;
use crate::rip::catalog::Facts;
use crate::rip::plan::{Observation, Planner};

/// An observation of an event in `window`, with the change that it shows.
pub struct Sample<'a> {
    pub seen: &'a Observation,
    pub window: &'a str,
    pub effect: Effect,
    /// The fields of its window that held values which a search had found, with those.
    pub found_values: Vec<(&'a str, &'a str)>,
}

impl<'a> Sample<'a> {
    /// The event that had opened its window, unless the launch had.
    pub fn opener(&self) -> Option<&'a str> {
        self.seen.history.openers.get(self.window).map(|id| &**id)
    }

    /// Makes the effect say how each of `ids` was afterwards, even if the step did not change it.
    fn spell_out(&mut self, ids: &IndexSet<String>, looks: &FirstLooks) {
        let Some(after) = &self.seen.transition.after else { return };
        let said: HashSet<String> = switched(&self.effect).cloned().collect();
        for id in ids.iter().filter(|id| !said.contains(*id) && looks.is_in_sight(id, after)) {
            if after.is_enabled(id) {
                self.effect.enables.push(id.clone());
            } else {
                self.effect.disables.push(id.clone());
            }
        }
    }
}

fn switched(effect: &Effect) -> impl Iterator<Item = &String> {
    effect.enables.iter().chain(&effect.disables)
}

/// The name that an event shares with its alternatives, or else its own id.
fn chooser(facts: &Facts) -> &str {
    facts.set.as_deref().unwrap_or(&facts.event.id)
}

/// The samples of each event that was performed. Those of tests come last.
///
/// Some events govern others: they leave them in a fixed state, whatever that was before. A choice
/// governs all that its alternatives change. So does the opening of a menu whose items the walker
/// would otherwise leave as they last were, and what shows one address of a widget that has several.
pub fn by_event<'a>(
    planner: &'a Planner,
    looks: &FirstLooks,
) -> IndexMap<&'a str, Vec<Sample<'a>>> {
    let events = &planner.catalog.events;
    let transitions = planner.observations().map(|seen| &seen.transition);
    let aliases = Aliases::new(&planner.catalog, transitions);
    let mut samples = IndexMap::<&str, Vec<Sample>>::new();
    let mut governed_by = HashMap::<&str, IndexSet<String>>::new();
    for seen in planner.observations() {
        let Some(facts) = events.get(seen.transition.step.event.as_str()) else { continue };
        let effect = looks.effect(&seen.transition);
        let is_choice =
            (facts.set.is_some() || facts.action == Action::Select) && effect.opens.is_empty();
        let governed = governed_by.entry(chooser(facts)).or_default();
        governed.extend(switched(&effect).filter(|id| is_choice || !looks.is_lasting(id)).cloned());
        governed.extend(switched(&effect).flat_map(|id| aliases.of(id)).map(str::to_owned));
        let values = seen.history.values.iter().filter(|(id, value)| {
            let is_found =
                planner.depth.values.get(*id).is_some_and(|found| found.contains(*value));
            let is_beside = events.get(*id).is_some_and(|field| field.window() == facts.window());
            (is_found || planner.depth.saved_files.contains(*value))
                && is_beside
                && ***id != facts.event.id
        });
        let found_values = values.map(|(id, value)| (&**id, &**value)).collect();
        let sample = Sample { seen, window: facts.window(), effect, found_values };
        samples.entry(&facts.event.id).or_default().push(sample);
    }
    for (&id, own) in &mut samples {
        own.sort_by_key(|sample| (sample.seen.is_of_a_test, !sample.seen.transition.step.waits()));
        let governed = &governed_by[chooser(&events[id])];
        for sample in own {
            sample.spell_out(governed, looks);
        }
    }
    samples
}
