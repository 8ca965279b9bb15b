//! What the planner makes of steps that a search has found.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::rc::Rc;

use indexmap::{IndexMap, IndexSet};
use luthier_model::{DEFAULT_STATE, Path};

use super::planner::{Observation, Planner, Record};
use super::probe_selection::Attempt;
use super::refused_forms::Answers;
use super::remembering::Memories;
use super::scene::Scene;
use super::ticked_boxes::Boxes;
use crate::Role;
use crate::rip::catalog::{Catalog, Facts};
use crate::rip::place_tree::{self, Place, PlaceIx};
use crate::rip::probe::{Move, Probe, Purpose, Transition};
use crate::rip::screen_view::{Id, View};
use crate::search::ways::Way;

#[derive(Default)]
pub struct Depth {
    /// For each field, the values that a form has accepted in it, or the files that it was given.
    pub values: IndexMap<Id, IndexSet<String>>,
    /// The fields that keep the focus when the rip has typed in them, as their verifier refuses that.
    pub traps: IndexSet<Id>,
    /// The files that the app has saved and was then given to open.
    pub saved_files: HashSet<String>,
    /// For each event whose code was read, the app's fields that decide whether it is enabled.
    pub enabling_fields: IndexMap<Id, Vec<String>>,
    /// The place at the end of each found way after which an event was enabled for the first time,
    /// under the first such event.
    pub ways: IndexMap<Id, PlaceIx>,
    pub memories: Memories,
    pub(super) boxes: Boxes,
    pub(super) answers: Answers,
    /// Each file chooser that may open a file: its place, and the move that types the name.
    pub(super) choosers: Vec<(PlaceIx, Move)>,
    /// The saved files that have been given to a chooser, each with the chooser's place.
    pub(super) reopened: HashSet<(String, PlaceIx)>,
}

impl Planner<'_> {
    /// The steps to a place, with the tabs and menus on the way.
    pub fn path_to(&self, place: PlaceIx) -> Path {
        let way = place_tree::way_to(place, |ix| &self.places[ix]);
        let moves = way.iter().flat_map(|&ix| &self.places[ix].moves);
        let steps = moves.flat_map(|one| one.gates.iter().chain([&one.step])).cloned().collect();
        let state = Some(self.places[place].history.state.clone()).filter(|it| it != DEFAULT_STATE);
        Path { state, steps }
    }

    fn ever_enabled(&self) -> HashSet<&Id> {
        let of_steps = self.observations().flat_map(|seen| {
            std::iter::once(&seen.transition.before).chain(&seen.transition.after)
        });
        let views = self.places.iter().map(|place| &place.view).chain(of_steps);
        let shown = views.flat_map(|view| &view.events);
        shown.filter(|(_, shown)| shown.enabled).map(|(id, _)| id).collect()
    }

    /// The goals of a search. It need not enable what the rip would not then perform.
    pub fn never_enabled(&self) -> Vec<Id> {
        let enabled = self.ever_enabled();
        let goals = self.catalog.events.iter().filter(|(id, facts)| {
            let is_only_an_arrangement = matches!(facts.role, Role::ScrollBar | Role::Divider);
            let holders = self.catalog.holders(facts);
            let holders = holders.iter().filter_map(|id| self.catalog.events.get(id.as_str()));
            let is_left_alone =
                holders.chain([*facts]).any(|it| self.options.leaves_alone(&it.event));
            !enabled.contains(id) && !is_left_alone && !is_only_an_arrangement
        });
        goals.map(|(id, _)| id.clone()).collect()
    }

    /// The steps after which the windows of the launch offer more than they did, those with most first.
    /// Of several that end in the same event, the best stands for all.
    pub fn supplies(&self) -> Vec<Path> {
        let mut supplies = Vec::new();
        for Record { place, seen } in &self.records {
            let Some(Observation { history, transition, .. }) = seen.last() else { continue };
            let start = &self.places[place_tree::way_to(*place, |ix| &self.places[ix])[0]].view;
            let count_new = |view: &View| {
                let is_new = |id: &&Id| view.is_enabled(id) && !start.is_enabled(id);
                let is_lasting = |id: &&Id| {
                    self.catalog
                        .events
                        .get(*id)
                        .is_some_and(|it| start.window(it.window()).is_some())
                };
                view.events.keys().filter(is_new).filter(is_lasting).count()
            };
            let is_at_rest =
                |view: &&Rc<View>| view.menus.is_empty() && !view.windows.iter().any(|it| it.modal);
            let Some(after) = transition.after_in_the_same_language().filter(is_at_rest) else {
                continue;
            };
            let is_sound = transition.fault.is_none() && !history.is_in_a_test;
            if is_sound && count_new(after) > count_new(&transition.before) {
                let mut path = self.path_to(*place);
                path.steps.extend(seen.iter().map(|it| it.transition.step.clone()));
                supplies.push((Reverse(count_new(after)), path));
            }
        }
        supplies.sort_by_key(|(count, path)| (*count, path.steps.len()));
        let mut ends = HashSet::new();
        supplies.retain(|(_, path)| ends.insert(path.steps.last().map(|it| it.event.clone())));
        supplies.into_iter().map(|(_, path)| path).collect()
    }

    pub fn plan_way(&mut self, way: Way) {
        for Move { step, .. } in &way.moves {
            if let Some(text) = step.value().filter(|_| self.facts(step).is_some_and(Facts::fills))
            {
                self.depth
                    .values
                    .entry(step.event.as_str().into())
                    .or_default()
                    .insert(text.to_owned());
            }
        }
        let is_its_start =
            |place: &Place| place.is_an_initial_state() && place.history.state == way.state;
        if let Some(start) = self.places.iter().position(is_its_start) {
            self.plan(start, [Attempt { moves: way.moves, purpose: Purpose::Found }]);
        }
    }

    /// Takes in the steps one by one. Wherever they pass something untried, that becomes a place.
    pub(super) fn take_found_steps(
        &mut self,
        probe: Probe,
        transitions: Vec<Transition>,
        source: &Catalog,
    ) {
        let goals = self.never_enabled();
        let (mut from, mut first) = (probe.place, 0);
        for (position, last) in transitions.iter().enumerate() {
            let is_the_end = position + 1 == transitions.len();
            let view = last.after_in_the_same_language().filter(|_| last.fault.is_none());
            if let Some(menu) = view.and_then(|view| view.menus.last()) {
                self.catalog.adopt(&last.before, source);
                self.note_popup(menu, &last.step);
            }
            let has_news = view.is_some_and(|view| {
                view.menus.is_empty() && !view.offers_the_same_as(&last.before)
            });
            if view.is_some() && !has_news && !is_the_end {
                continue;
            }
            let (seen, history) =
                self.observe(from, transitions[first..=position].to_vec(), source, false);
            self.records.push(Record { place: from, seen });
            let moves = probe.moves[first..=position].to_vec();
            let Some(after) = last.after_in_the_same_language() else { return };
            let mut reached = Place { parent: Some(from), moves, view: Rc::clone(after), history };
            if last.fault.is_some() {
                return self.leave_unexplored(
                    &reached,
                    &format!("it was seen only after {} crashed", last.step.event),
                );
            }
            // An open menu is no place to stay at, so its items are reached from before it.
            let attempts = self.selector.untried(Scene::at(&reached, &self.catalog), |_| true);
            if !after.menus.is_empty() {
                reached.moves.pop();
                reached.view = Rc::clone(&last.before);
            }
            (from, first) = (self.add_place(reached, self.records.len() - 1), position + 1);
            self.plan(from, attempts);
            let is_named = |goal: &Id| self.depth.ways.contains_key(goal);
            if let Some(goal) =
                goals.iter().find(|goal| is_the_end && after.is_enabled(goal) && !is_named(goal))
            {
                self.depth.ways.insert(goal.clone(), from);
            }
        }
    }
}
