//! Chooses the probes for a place. Each event is tried where it is first available, and again
//! where it is likely to do something else. Every kind of repetition has a bound, so a rip ends.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use luthier_model::{Action, Step};

use crate::Role;
use crate::rip::RipOptions;
use crate::rip::catalog::{Catalog, Facts};
use crate::rip::place_tree::History;
use crate::rip::probe::{Move, Purpose};
use crate::rip::screen_view::{Id, View};
use crate::screen::text;

/// A dialog with so few events is shared by many callers, and each gives its buttons a meaning.
const SHARED_DIALOG: usize = 8;

/// The events of a window up to this size are tried again in its other states, so many times.
const SMALL_WINDOW: usize = 40;
const MOST_REVISITS: usize = 48;

/// How often to follow events that differ from earlier ones only by a number.
const MOST_GENERATIONS: usize = 3;

/// Of more radio buttons or items than this in one group, such as encodings, only some are tried.
const MANY_CHOICES: usize = 24;
const SAMPLED_CHOICES: usize = 3;

const MOST_FIELDS: usize = 16;
const MOST_FORM_BUTTONS: usize = 8;
const MOST_STEPS: usize = 24;
const MOST_GATES: usize = 16;

/// The moves of a probe, and why it is made.
pub type Attempt = (Vec<Move>, Purpose);

/// What is on the screen at a place, and how it got there.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub catalog: &'a Catalog,
    pub view: &'a View,
    pub history: &'a History,
}

impl<'a> Scene<'a> {
    /// The enabled events of the windows that can be used, though perhaps in a menu or tab.
    pub fn offered(self) -> impl Iterator<Item = (&'a Id, &'a Facts)> {
        let enabled = self.view.events.iter().filter(|(_, shown)| shown.enabled);
        enabled
            .filter_map(move |(id, _)| self.catalog.events.get_key_value(id))
            .filter(move |(_, facts)| self.view.window(facts.window()).is_some_and(|w| w.usable))
    }

    /// The members of each long list beyond its sample. A menu that continues in a submenu of the
    /// same name, again and again, is one too, apart from an item that promises a dialog.
    fn surplus_choices(self) -> HashSet<&'a Id> {
        let (mut sets, mut surplus) = (HashMap::<&str, Vec<&Id>>::new(), HashSet::new());
        for (id, facts) in self.offered().filter(|(_, facts)| facts.role != Role::Tab) {
            if let Some(set) = &facts.set {
                sets.entry(set).or_default().push(id);
            } else if facts.role != Role::Menu && facts.event.menu.is_some() && is_overflow(id) {
                surplus.insert(id);
            }
        }
        let long = sets.into_values().filter(|members| members.len() > MANY_CHOICES);
        surplus.extend(long.flat_map(|members| members.into_iter().skip(SAMPLED_CHOICES)));
        surplus
    }
}

fn is_overflow(id: &str) -> bool {
    let menus = id.rsplit(" > ").skip(1);
    !id.ends_with(['.', '…'])
        && menus.clone().zip(menus.skip(1)).any(|(inner, outer)| inner == outer)
}

pub struct ProbeSelector<'a> {
    options: &'a RipOptions,
    /// Each event with the circumstance in which it has been, or will be, tried.
    claimed: HashSet<(Id, String)>,
    /// The step that last opened each popup.
    pub popups: HashMap<String, Step>,
    generations: HashMap<String, usize>,
    /// For each window, the states that it was seen in, and how many probes went into those.
    revisits: HashMap<String, (HashSet<u64>, usize)>,
    /// Why an available event was not tried.
    pub excuses: HashMap<Id, String>,
}

impl<'a> ProbeSelector<'a> {
    pub fn new(options: &'a RipOptions) -> Self {
        Self {
            options,
            claimed: HashSet::new(),
            popups: HashMap::new(),
            generations: HashMap::new(),
            revisits: HashMap::new(),
            excuses: HashMap::new(),
        }
    }

    fn step(&self, facts: &Facts) -> Step {
        let value = self.options.value_for(&facts.event).filter(|_| facts.takes_value());
        Step::new(&facts.event.id).with_value(value)
    }

    /// The move that performs an event, unless a tab or menu on the way is disabled or forbidden.
    pub fn reach(&self, facts: &Facts, scene: Scene) -> Option<Move> {
        let (mut gates, mut inner) = (Vec::new(), facts);
        while let Some(holder) = inner.event.menu.as_ref().or(inner.event.tab.as_ref()) {
            let gate = self.popups.get(holder).cloned().unwrap_or_else(|| Step::new(holder));
            inner = scene.catalog.events.get(gate.event.as_str())?;
            let closed = scene.view.events.get(gate.event.as_str()).is_some_and(|s| !s.enabled);
            if closed || self.options.leaves_alone(&inner.event) || gates.len() > MOST_GATES {
                return None;
            }
            gates.insert(0, gate);
        }
        Some(Move { gates, step: self.step(facts) })
    }

    /// The move for an event, if the user allows it.
    fn permitted(&self, facts: &Facts, scene: Scene) -> Option<Move> {
        let allowed =
            !self.options.leaves_alone(&facts.event) && self.options.covers(facts.window());
        self.reach(facts, scene).filter(|_| allowed)
    }

    fn circumstance(facts: &Facts, scene: Scene) -> String {
        let is_shared = scene.view.window(facts.window()).is_some_and(|w| w.size <= SHARED_DIALOG);
        match scene.history.openers.get(facts.window()) {
            None => scene.history.state.clone(),
            Some(opener) if is_shared && (is_button(facts) || facts.fills()) => opener.to_string(),
            Some(_) => String::new(),
        }
    }

    /// Probes for the `wanted` events that have not been tried in such a scene.
    pub fn first(&mut self, scene: Scene, wanted: impl Fn(&Facts) -> bool) -> Vec<Attempt> {
        let (mut found, mut families) = (Vec::new(), HashSet::new());
        let surplus = scene.surplus_choices();
        for (id, facts) in scene.offered().filter(|(_, facts)| wanted(facts)) {
            let claim = (id.clone(), Self::circumstance(facts, scene));
            if self.claimed.contains(&claim) {
                continue;
            }
            let Some(one) = self.permitted(facts, scene) else {
                if self.options.leaves_alone(&facts.event) {
                    self.excuses.insert(id.clone(), "it is left alone, as configured".into());
                }
                continue;
            };
            let family = text::without_numbers(&format!("{id} {}", claim.1));
            let excuse = match self.generations.get(&family) {
                Some(&n) if n >= MOST_GENERATIONS => "it only repeats others with a new number",
                _ if surplus.contains(id) => "it is one of a long list of choices",
                _ if scene.history.length >= MOST_STEPS => "it lies too many steps from the start",
                _ => {
                    families.insert(family);
                    self.claimed.insert(claim);
                    found.push((facts, one));
                    continue;
                }
            };
            self.excuses.insert(id.clone(), excuse.into());
        }
        families.into_iter().for_each(|family| *self.generations.entry(family).or_default() += 1);
        // What changes the least comes first, so that less has to be taken back.
        found.sort_by_key(|(facts, _)| match facts.role {
            Role::Menu => 0,
            _ if facts.takes_value() || facts.role.is_switch() || facts.role == Role::Tab => 2,
            Role::Custom | Role::Part => 3,
            _ => 1,
        });
        let form =
            found.iter().find(|(facts, _)| facts.fills()).and_then(|(f, _)| self.fill(f, scene));
        found.into_iter().map(|(_, one)| (vec![one], Purpose::First)).chain(form).collect()
    }

    /// Fills in the fields that are on one page with `field`.
    fn fill(&self, field: &Facts, scene: Scene) -> Option<Attempt> {
        let on_page =
            |facts: &Facts| facts.window() == field.window() && facts.event.tab == field.event.tab;
        let fields = scene.offered().filter(|(_, facts)| facts.fills() && on_page(facts));
        let moves: Vec<Move> =
            fields.filter_map(|(_, facts)| self.permitted(facts, scene)).collect();
        (moves.len() <= MOST_FIELDS).then_some((moves, Purpose::Fill))
    }

    /// Probes for the buttons of the form that `field` is in, now that it is filled in.
    pub fn submit(&self, field: &Facts, scene: Scene) -> Vec<Attempt> {
        let buttons = scene.offered().filter(|(_, facts)| {
            let in_sight = facts.event.tab.is_none() || facts.event.tab == field.event.tab;
            let submits = facts.role == Role::Button || facts.action == Action::Enter;
            facts.window() == field.window() && in_sight && submits
        });
        let moves = buttons.filter_map(|(_, facts)| self.permitted(facts, scene));
        let attempts: Vec<Attempt> = moves.map(|one| (vec![one], Purpose::Submit)).collect();
        if attempts.len() <= MOST_FORM_BUTTONS { attempts } else { Vec::new() }
    }

    pub fn again(&self, facts: &Facts, scene: Scene) -> Option<Attempt> {
        Some((vec![self.permitted(facts, scene)?], Purpose::Again))
    }

    /// Probes for the clicks of each small window that is in a new state, like a wizard's Next.
    pub fn revisit(&mut self, scene: Scene) -> Vec<Attempt> {
        let mut attempts = Vec::new();
        for window in scene.view.windows.iter().filter(|w| w.usable && w.size <= SMALL_WINDOW) {
            let own = || scene.offered().filter(|(_, facts)| facts.window() == window.name);
            let ids: Vec<&Id> = own().map(|(id, _)| id).collect();
            let state =
                BuildHasherDefault::<DefaultHasher>::default().hash_one((ids, &window.title));
            let clicks = own().filter(|(_, facts)| {
                is_button(facts)
                    || facts.role == Role::MenuItem
                    || facts.action == Action::RightClick
            });
            let clicks: Vec<Attempt> = clicks.filter_map(|(_, f)| self.again(f, scene)).collect();
            let (states, spent) = self.revisits.entry(window.name.clone()).or_default();
            let is_other = states.insert(state) && states.len() > 1;
            if is_other && window.message.is_none() && *spent + clicks.len() <= MOST_REVISITS {
                *spent += clicks.len();
                attempts.extend(clicks);
            }
        }
        attempts
    }
}

/// A button, or a window's close box.
fn is_button(facts: &Facts) -> bool {
    facts.role == Role::Button || facts.action == Action::Close
}
