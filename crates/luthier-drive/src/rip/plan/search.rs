//! Looks around the places where tests are stuck, for the steps that they miss.
//!
//! It performs only what shows more of the GUI: submenus, tabs, popups and the nodes of trees first,
//! and then dialogs. The one exception is a dialog in a test's way, whose buttons it presses.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use indexmap::IndexMap;
use luthier_model::{Action, Kind, Step};

use super::planner::{Planner, Record};
use super::probe_selection::Attempt;
use super::scene::Scene;
use crate::Role;
use crate::rip::catalog::{Catalog, Facts};
use crate::rip::place_tree::PlaceIx;
use crate::rip::probe::{Move, Probe, Purpose, Transition};
use crate::rip::screen_view::{Id, View};
use crate::rip::walk::{Hindrance, Obstacle};

/// How many probes one search may make. It then ends without calling anything gone.
const MOST_PROBES: usize = 1000;
/// How many of them may open a dialog, in each of the two stages. An app may have a thousand.
const MOST_DIALOGS: usize = 24;
/// How many moves it may go from a test's place, as to a tab of a dialog in a dialog.
const MOST_MOVES: usize = 4;
/// The other rows of a tree are tried only if one of so many brings up new events.
const SAMPLED_ROWS: usize = 3;

/// What a search performs, in the order in which it turns to them.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Stage {
    Dismiss,
    Reveal,
    /// Open the dialogs that the last release did not have.
    NewDialogs,
    Dialogs,
}

impl Stage {
    const ALL: [Self; 4] = [Self::Dismiss, Self::Reveal, Self::NewDialogs, Self::Dialogs];

    /// How many probes to make before looking whether they have found anything.
    fn stride(self) -> usize {
        match self {
            Self::Dismiss | Self::Reveal => 80,
            Self::NewDialogs | Self::Dialogs => 12,
        }
    }

    fn most_probes(self) -> usize {
        match self {
            Self::Dismiss | Self::Reveal => MOST_PROBES,
            Self::NewDialogs | Self::Dialogs => MOST_DIALOGS,
        }
    }
}

/// A view that some moves from a test's place lead to.
struct Sight {
    root: PlaceIx,
    moves: Vec<Move>,
    view: Rc<View>,
}

#[derive(Default)]
pub struct Search {
    sights: Vec<Sight>,
    /// Each event that has been tried. One that dismisses a dialog is tried for each place.
    tried: HashSet<(Id, Option<(PlaceIx, usize)>)>,
    /// The moves to the rows of each tree beyond its sample.
    spare_rows: HashMap<String, Vec<Vec<Move>>>,
    /// Those of the present search.
    probes: usize,
    probes_by_stage: HashMap<Stage, usize>,
}

impl Search {
    pub fn is_thorough(&self) -> bool {
        self.probes < MOST_PROBES
    }
}

impl Planner<'_> {
    pub fn begin_search(&mut self, places: impl Iterator<Item = PlaceIx>) {
        self.search.probes = 0;
        self.search.probes_by_stage.clear();
        for root in places {
            let is_its_own = |sight: &Sight| sight.root == root && sight.moves.is_empty();
            if !self.search.sights.iter().any(is_its_own) {
                let view = Rc::clone(&self.places[root].view);
                self.search.sights.push(Sight { root, moves: Vec::new(), view });
            }
        }
    }

    /// Queues the next probes of the first stage that has any left.
    pub fn plan_search(&mut self, open: &IndexMap<&Obstacle, PlaceIx>) {
        let is_a_new_release = self.options.earlier.is_known;
        for stage in Stage::ALL {
            let suits = |hindrance: &Hindrance| match hindrance {
                Hindrance::Dialog(_) => stage == Stage::Dismiss,
                // With no earlier release, a step that is not in sight is likely to be mistyped.
                Hindrance::Absent if !is_a_new_release => stage == Stage::Reveal,
                Hindrance::Absent => stage != Stage::Dismiss,
                Hindrance::Ambiguous | Hindrance::Concealed | Hindrance::Refused(_) => false,
            };
            let suited = open.iter().filter(|(obstacle, _)| suits(&obstacle.hindrance));
            let roots: HashSet<PlaceIx> = suited.map(|(_, &place)| place).collect();
            for position in 0..self.search.sights.len() {
                if roots.contains(&self.search.sights[position].root) {
                    self.plan_from_sight(position, stage);
                }
            }
            if self.waiting() > 0 {
                return;
            }
        }
    }

    fn plan_from_sight(&mut self, position: usize, stage: Stage) {
        let Sight { root, moves, view } = &self.search.sights[position];
        let (root, is_in_a_menu) = (*root, !view.menus.is_empty());
        // A move's gates open its menu again.
        let way = moves[..moves.len() - usize::from(is_in_a_menu)].to_vec();
        let scene = Scene { catalog: &self.catalog, view, history: &self.places[root].history };
        let mut found: Vec<(&Id, &Facts)> = scene.offered().collect();
        found.retain(|(_, facts)| {
            self.belongs_to(stage, facts, view) && (!is_in_a_menu || facts.event.menu.is_some())
        });
        found.sort_by_key(|(id, facts)| (backs_out(facts), id.matches(" > ").count()));
        let mut attempts = Vec::new();
        for (id, facts) in found.into_iter().filter(|_| way.len() < MOST_MOVES) {
            let made = self.search.probes_by_stage.entry(stage).or_default();
            let is_full =
                self.queue.len() + attempts.len() >= stage.stride() || *made >= stage.most_probes();
            let key = (id.clone(), (stage == Stage::Dismiss).then_some((root, way.len())));
            if is_full || !self.search.is_thorough() || self.search.tried.contains(&key) {
                continue;
            }
            if let Some(next) = self.selector.permitted(facts, scene) {
                self.search.tried.insert(key);
                self.search.probes += 1;
                *self.search.probes_by_stage.entry(stage).or_default() += 1;
                attempts.push(searching([&way[..], &[next]].concat()));
            }
        }
        self.plan(root, attempts);
    }

    fn belongs_to(&self, stage: Stage, facts: &Facts, view: &View) -> bool {
        let then = || self.options.earlier.guide.kind(&facts.event.id);
        match stage {
            Stage::Dismiss => {
                facts.is_in_a_modal_window(view) && facts.is_button() && facts.event.tab.is_none()
            }
            Stage::Reveal => match facts.role {
                // The items of a menu bar's own menus are always known.
                Role::Menu => facts.event.menu.is_some(),
                Role::Tab => !view.selected.contains(facts.event.id.as_str()),
                Role::Tree if facts.action == Action::Select => true,
                _ => facts.action == Action::RightClick,
            },
            Stage::NewDialogs => facts.promises_a_dialog() && then().is_none(),
            Stage::Dialogs => facts.promises_a_dialog() || then() == Some(Kind::Opens),
        }
    }

    /// Takes in a probe of a search. `rows` are those that the widget of its last move offered.
    pub(super) fn note_search(
        &mut self,
        probe: Probe,
        transitions: Vec<Transition>,
        rows: Vec<String>,
        source: &Catalog,
    ) {
        let is_sound = |transition: &Transition| transition.fault.is_none();
        let is_whole = transitions.len() == probe.moves.len() && transitions.iter().all(is_sound);
        let last = transitions.last().filter(|_| is_whole).cloned();
        let (seen, _) = self.observe(probe.place, transitions, source, true);
        self.records.push(Record { place: probe.place, seen });
        let Some(last) = last else { return };
        let Some(view) = last.after_in_the_same_language() else { return };
        if let Some(menu) = view.menus.last() {
            self.note_popup(menu, &last.step);
        }
        let brings_new_events = view.events_beyond(&last.before).next().is_some();
        self.plan_rows(&probe, rows, brings_new_events);
        self.search.sights.push(Sight {
            root: probe.place,
            moves: probe.moves,
            view: Rc::clone(view),
        });
    }

    fn plan_rows(&mut self, probe: &Probe, rows: Vec<String>, brings_new_events: bool) {
        let Some((last, way)) = probe.moves.split_last() else { return };
        let to_row = |row| {
            let step = last.step.clone().with_value(Some(row));
            [way, &[Move { step, ..last.clone() }]].concat()
        };
        let mut planned: Vec<Vec<Move>> = rows.into_iter().map(to_row).collect();
        let spare = self.search.spare_rows.entry(last.step.event.clone()).or_default();
        spare.extend(planned.split_off(SAMPLED_ROWS.min(planned.len())));
        if brings_new_events {
            planned.append(spare);
        }
        self.search.probes += planned.len();
        self.plan(probe.place, planned.into_iter().map(searching));
    }

    /// The fewest steps that a search has seen to bring an event within reach from a test's place.
    /// They leave out the menus and tabs on the way.
    pub fn way_to_offer(&self, place: PlaceIx, id: &str) -> Option<Vec<Step>> {
        let facts = self.catalog.events.get(id)?;
        let offers_it = |view: &View| view.is_enabled(id) && view.can_use_window(facts.window());
        let here = Scene::at(&self.places[place], &self.catalog);
        // What was found from one place is a way from any other that offers the same first step.
        let is_offered_here = |first: &Move| {
            let is_outside_dialogs = |facts: &Facts| !facts.is_in_a_modal_window(here.view);
            here.offers(&first.step.event)
                && self.facts(&first.step).is_some_and(is_outside_dialogs)
        };
        let starts_here =
            |sight: &Sight| sight.root == place || sight.moves.first().is_some_and(is_offered_here);
        let sights = self.search.sights.iter();
        let useful = sights.filter(|sight| offers_it(&sight.view) && starts_here(sight));
        let nearest = useful.min_by_key(|sight| sight.moves.len())?;
        let is_a_holder = |step: &Step| {
            self.facts(step).is_some_and(|facts| matches!(facts.role, Role::Menu | Role::Tab))
        };
        let steps = nearest.moves.iter().flat_map(|one| one.gates.iter().chain([&one.step]));
        let mut steps: Vec<Step> = steps.filter(|step| !is_a_holder(step)).cloned().collect();
        // A tab may make its page only when it is first selected.
        steps.extend(nearest.moves.last().map(|last| last.step.clone()).filter(is_a_holder));
        Some(steps)
    }
}

fn searching(moves: Vec<Move>) -> Attempt {
    Attempt { moves, purpose: Purpose::Search }
}

/// Whether it would throw away what a test has set in its dialog. Such a way round comes last.
fn backs_out(facts: &Facts) -> bool {
    let label = facts.event.label.as_deref().unwrap_or_default().to_lowercase();
    facts.action == Action::Close || matches!(label.as_str(), "cancel" | "no")
}
