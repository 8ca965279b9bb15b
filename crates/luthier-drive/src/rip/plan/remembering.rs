//! Finds out what a dialog remembers, by changing it, closing it and opening it again.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use luthier_model::{Action, Kept};

use super::Planner;
use super::probe_selection::Attempt;
use super::scene::Scene;
use crate::Role;
use crate::rip::catalog::Facts;
use crate::rip::place_tree::Place;
use crate::rip::probe::{Move, Probe, Purpose, Transition};
use crate::rip::screen_view::View;
use crate::search::confirms;

/// What each window that was tried keeps, by its name and by whether the closing event confirms it.
#[derive(Default)]
pub struct Memories(HashMap<(String, bool), Vec<Kept>>);

impl Memories {
    /// What outlasts a Cancel outlasts an OK too.
    pub fn kept_by(&self, closer: &Facts) -> Vec<Kept> {
        let seen = |is_confirmed| self.0.get(&(closer.window().to_owned(), is_confirmed));
        let kept = seen(confirms(closer.label())).or(seen(false));
        kept.cloned().unwrap_or_default()
    }
}

/// The events that a step has enabled, disabled, ticked or unticked.
fn switched<'v>(before: &'v View, after: &'v View) -> impl Iterator<Item = &'v str> {
    let ids = before.events.keys().chain(after.events.keys()).map(|id| &**id);
    ids.filter(|id| state_of(id, before) != state_of(id, after))
}

fn state_of(id: &str, view: &View) -> (bool, Option<bool>) {
    (view.is_enabled(id), view.ticked(id))
}

impl Planner<'_> {
    pub fn plan_to_reopen_dialogs(&mut self) {
        let mut attempts = Vec::new();
        for (ix, steps) in self.single_steps() {
            let place = &self.places[ix];
            let Some(opener) = place.moves.last() else { continue };
            let is_opened_here = |window: &str| {
                place.history.openers.get(window).is_some_and(|id| **id == opener.step.event)
            };
            let own =
                Vec::from_iter(steps.into_iter().filter(|(it, _)| is_opened_here(it.window())));
            let changes = self.changes_to_remember(place, &own);
            for (closer, closing) in own.iter().filter(|_| !changes.is_empty()) {
                let leads_back = closing.after.as_ref().is_some_and(|after| {
                    closing.fault.is_none()
                        && after.window(closer.window()).is_none()
                        && after.windows_beyond(&closing.before).next().is_none()
                });
                let closing = self.selector.permitted(closer, Scene::at(place, &self.catalog));
                if let Some(closing) = closing.filter(|_| leads_back) {
                    let key = (closer.window().to_owned(), confirms(closer.label()));
                    attempts.push((ix, key, [&changes[..], &[closing, opener.clone()]].concat()));
                }
            }
        }
        for (place, key, moves) in attempts {
            if let Entry::Vacant(untried) = self.depth.memories.0.entry(key) {
                untried.insert(Vec::new());
                self.plan(place, [Attempt { moves, purpose: Purpose::Reopen }]);
            }
        }
    }

    /// A setting that matters to the model and another tab, as far as the dialog has them.
    fn changes_to_remember(&self, place: &Place, steps: &[(&Facts, &Transition)]) -> Vec<Move> {
        let is_a_setting = |(facts, step): &&(&Facts, &Transition)| {
            let changes_the_dialog = step.after.as_ref().is_some_and(|after| {
                after.names().eq(step.before.names())
                    && after.menus.is_empty()
                    && !after.offers_the_same_as(&step.before)
            });
            (changes_the_dialog && (facts.role.is_switch() || facts.action == Action::Select))
                || self.depth.boxes.deciding.contains(facts.event.id.as_str())
        };
        let is_another_tab = |(facts, _): &&(&Facts, &Transition)| {
            (facts.role, &facts.event.tab) == (Role::Tab, &None)
                && facts.event.tab_set.is_some()
                && !place.view.selected.contains(facts.event.id.as_str())
        };
        let changes = [steps.iter().find(is_a_setting), steps.iter().find(is_another_tab)];
        let again = |(facts, transition): &(&Facts, &Transition)| {
            let planned = self.selector.permitted(facts, Scene::at(place, &self.catalog))?;
            Some(Move { step: transition.step.clone(), ..planned })
        };
        changes.into_iter().flatten().filter_map(again).collect()
    }

    pub(super) fn note_what_was_kept(&mut self, probe: &Probe, transitions: &[Transition]) {
        let [changes @ .., closing, opening] = transitions else { return };
        let Some((closer, again)) = self.facts(&closing.step).zip(opening.after.as_ref()) else {
            return;
        };
        if transitions.len() < probe.moves.len() || again.window(closer.window()).is_none() {
            return;
        }
        let first_look = &self.places[probe.place].view;
        let kept = |change: &Transition| {
            if self.facts(&change.step)?.role == Role::Tab {
                let is_kept = again.selected != first_look.selected;
                return is_kept.then_some(Kept::Tabs);
            }
            let after = change.after.as_ref()?;
            let is_in_the_dialog = |id: &&str| {
                self.catalog.events.get(*id).is_some_and(|it| it.window() == closer.window())
            };
            let mut own = switched(&change.before, after).filter(is_in_the_dialog).peekable();
            own.peek()?;
            own.all(|id| state_of(id, again) == state_of(id, after)).then_some(Kept::Settings)
        };
        let key = (closer.window().to_owned(), confirms(closer.label()));
        let kept = changes.iter().filter_map(kept).collect();
        self.depth.memories.0.insert(key, kept);
    }
}
