//! What the planner makes of a probe that was performed: a record, a new place, and probes there.

use std::rc::Rc;

use luthier_model::Step;

use super::planner::{Planner, Record, SparePlace};
use super::probe_selection::Attempt;
use super::scene::Scene;
use crate::rip::catalog::Catalog;
use crate::rip::place_tree::Place;
use crate::rip::probe::{Move, Probe, Purpose, Transition};

const MOST_EVENTS: usize = 20_000;

impl Planner<'_> {
    /// `source` is the catalog of the batch that made the probe.
    pub(super) fn follow_up(
        &mut self,
        probe: Probe,
        transitions: Vec<Transition>,
        source: &Catalog,
    ) {
        let Some(last) = transitions.last().cloned() else { return };
        let has_crashed = transitions.iter().any(|transition| transition.fault.is_some());
        let moves = probe.moves[..transitions.len()].to_vec();
        self.narrow_down(&probe, &last);
        self.note_the_answer_of_a_form(&probe, &last);
        // An event's first try behind a test is where any rip that gets to it at all tries it.
        let is_of_a_test =
            self.places[probe.place].history.is_in_a_test && probe.purpose != Purpose::First;
        let (seen, history) = self.observe(probe.place, transitions, source, is_of_a_test);
        self.records.push(Record { place: probe.place, seen });

        let Some(view) = last.after_in_the_same_language() else { return };
        if self.facts(&last.step).is_none() {
            return;
        }
        let reached = Place { parent: Some(probe.place), moves, view: Rc::clone(view), history };
        if has_crashed {
            let excuse = format!("it was seen only after {} crashed", last.step.event);
            self.leave_unexplored(&reached, &excuse);
        } else if self.catalog.events.len() > MOST_EVENTS {
            let excuse = format!("the model has reached its limit of {MOST_EVENTS} events");
            self.leave_unexplored(&reached, &excuse);
        } else if reached.is_passing() {
            let place = self.add_place(reached, self.records.len() - 1);
            self.explore(place);
        } else if let Some(menu) = view.menus.last() {
            self.plan_menu_items(&probe, &last.step, menu, &reached);
        } else {
            let moves = reached.moves.clone();
            self.plan_at_new_place(&probe, &last.step, reached);
            self.plan_to_hurry(&probe, &last, moves);
        }
    }

    /// If a job had something to press, such as Cancel, makes its `moves` again without waiting.
    fn plan_to_hurry(&mut self, probe: &Probe, last: &Transition, mut moves: Vec<Move>) {
        let is_due = last.had_passing_controls
            && last.step.value().is_none()
            && self.hurried.insert(last.step.event.clone());
        if let Some(hurried) = moves.last_mut().filter(|_| is_due) {
            hurried.step.wait = Some(false);
            self.plan(probe.place, [Attempt { moves, purpose: Purpose::Hurry }]);
        }
    }

    pub(super) fn leave_unexplored(&mut self, place: &Place, excuse: &str) {
        for (id, _) in Scene::at(place, &self.catalog).offered() {
            self.selector.excuses.entry(id.clone()).or_insert_with(|| excuse.to_owned());
        }
    }

    /// Remembers how to open a menu that no event of its own name opens.
    pub(super) fn note_popup(&mut self, menu: &str, opener: &Step) {
        let is_outside_menus = self.facts(opener).is_some_and(|facts| facts.event.menu.is_none());
        if menu != opener.event && is_outside_menus {
            self.selector.popups.insert(menu.to_owned(), opener.clone());
        }
    }

    /// An open menu is no place to stay at. Its items are reached from where it was opened.
    fn plan_menu_items(&mut self, probe: &Probe, opener: &Step, menu: &str, reached: &Place) {
        self.note_popup(menu, opener);
        let history = &self.places[probe.place].history;
        let scene = Scene { catalog: &self.catalog, view: &reached.view, history };
        let attempts = self.selector.untried(scene, |facts| facts.event.menu.is_some());
        self.plan(probe.place, attempts);
    }

    /// The place that `last` reached joins the tree only if there is something to try there.
    fn plan_at_new_place(&mut self, probe: &Probe, last: &Step, reached: Place) {
        let facts = &self.catalog.events[last.event.as_str()];
        let scene = Scene::at(&reached, &self.catalog);
        let mut attempts = self.selector.all_that_is_new(scene);
        let is_a_toggle = facts.role.is_switch() && facts.set.is_none();
        let has_changed = !reached.view.is_like(&self.places[probe.place].view);
        if probe.purpose == Purpose::Fill {
            attempts.extend(self.selector.submit(facts, scene));
        } else if probe.purpose == Purpose::First
            && is_a_toggle
            && has_changed
            && scene.offers(&last.event)
        {
            // Switching it back does something else.
            attempts.extend(self.selector.again(facts, scene));
        }
        let record = self.records.len() - 1;
        if !attempts.is_empty() {
            let place = self.add_place(reached, record);
            self.plan(place, attempts);
        } else if has_changed {
            self.spare_places.push(SparePlace { place: reached, record });
        }
    }
}
