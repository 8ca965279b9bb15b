//! Finds the check boxes that change nothing on the screen, and yet decide what a button does.

use std::collections::HashSet;

use luthier_model::Action;

use super::Planner;
use super::probe_selection::Attempt;
use super::scene::Scene;
use crate::Role;
use crate::rip::catalog::{Catalog, Facts};
use crate::rip::place_tree::PlaceIx;
use crate::rip::probe::{Move, Probe, Purpose, Transition};
use crate::rip::screen_view::Id;
use crate::search::{cancels, confirms};

/// If switching them matters, each costs a launch.
const MOST_BOXES_AT_ONCE: usize = 8;

/// Of more buttons than this, only those that confirm are tried.
const FEW_BUTTONS: usize = 3;

#[derive(Default)]
pub(super) struct Boxes {
    tried: HashSet<Id>,
    /// Those with which a button has done something else.
    pub deciding: HashSet<Id>,
}

fn is_a_silent_box(Transition { step, before, after, .. }: &Transition) -> bool {
    after.as_ref().is_some_and(|after| {
        before.ticked(&step.event) != after.ticked(&step.event) && after.offers_the_same_as(before)
    })
}

fn buttons_beside<'f>(first: &Facts, steps: &[(&'f Facts, &Transition)]) -> Vec<&'f Facts> {
    let mut buttons = Vec::from_iter(steps.iter().map(|&(facts, _)| facts));
    buttons.retain(|it| {
        (it.role, &it.action) == (Role::Button, &Action::Click)
            && it.window() == first.window()
            && (it.event.tab.is_none() || it.event.tab == first.event.tab)
            && !cancels(it.label())
    });
    if buttons.len() > FEW_BUTTONS {
        buttons.retain(|it| confirms(it.label()));
    }
    buttons.truncate(FEW_BUTTONS);
    buttons
}

fn ends_alike(one: &Transition, other: &Transition) -> bool {
    let views = one.after.as_ref().zip(other.after.as_ref());
    (one.exits, &one.fault) == (other.exits, &other.fault)
        && views.is_none_or(|(a, b)| a.offers_the_same_as(b) && a.has_the_messages_of(b))
}

impl Planner<'_> {
    /// Switches the boxes of each page together, and presses each button beside them.
    pub fn plan_to_tick_boxes(&mut self) {
        let (mut attempts, mut tried) = (Vec::new(), self.depth.boxes.tried.clone());
        for (place, steps) in self.single_steps() {
            let scene = Scene::at(&self.places[place], &self.catalog);
            let silent = steps.iter().filter(|(_, transition)| is_a_silent_box(transition));
            let mut boxes = Vec::from_iter(silent.map(|&(facts, _)| facts));
            boxes.retain(|it| tried.insert(it.event.id.as_str().into()));
            let pages =
                boxes.chunk_by(|a, b| (a.window(), &a.event.tab) == (b.window(), &b.event.tab));
            for boxes in pages.flat_map(|page| page.chunks(MOST_BOXES_AT_ONCE)) {
                for button in buttons_beside(boxes[0], &steps) {
                    let events = boxes.iter().copied().chain([button]);
                    let moves: Option<Vec<Move>> =
                        events.map(|it| self.selector.permitted(it, scene)).collect();
                    attempts.extend(moves.map(|moves| (place, moves)));
                }
            }
        }
        self.depth.boxes.tried = tried;
        for (place, moves) in attempts {
            self.plan(place, [Attempt { moves, purpose: Purpose::Tick }]);
        }
    }

    /// If the button did something else, leaves out each box in turn.
    pub(super) fn take_ticked_boxes(
        &mut self,
        probe: Probe,
        transitions: Vec<Transition>,
        source: &Catalog,
    ) {
        let Some((button, boxes)) = probe.moves.split_last() else { return };
        let Some(last) = transitions.get(boxes.len()) else { return };
        if self.alone(probe.place, button).is_none_or(|alone| ends_alike(alone, last)) {
            return;
        }
        self.depth.boxes.deciding.extend(boxes.iter().map(|it| it.step.event.as_str().into()));
        let without = |position: usize| {
            let moves = [&probe.moves[..position], &probe.moves[position + 1..]].concat();
            Attempt { moves, purpose: Purpose::Narrow }
        };
        if boxes.len() > 1 {
            self.plan(probe.place, Vec::from_iter((0..boxes.len()).map(without)));
        }
        self.follow_up(probe, transitions, source);
    }

    /// What a move did when it was made at a place with nothing before it.
    fn alone(&self, place: PlaceIx, made: &Move) -> Option<&Transition> {
        let records = self.records.iter().filter(|record| record.place == place);
        let mut first = records.filter_map(|record| Some(&record.seen.first()?.transition));
        first.find(|transition| transition.step.event == made.step.event)
    }
}
