//! Which events a place offers to be tried.

use std::collections::{HashMap, HashSet};

use crate::Role;
use crate::rip::catalog::{Catalog, Facts};
use crate::rip::place_tree::{History, Place};
use crate::rip::screen_view::{Id, View};

/// Of more radio buttons or items than this in one group, such as encodings, only some are tried.
const MANY_CHOICES: usize = 24;
const SAMPLED_CHOICES: usize = 3;

/// What is on the screen at a place, and how it got there.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub catalog: &'a Catalog,
    pub view: &'a View,
    pub history: &'a History,
}

impl<'a> Scene<'a> {
    pub fn at(place: &'a Place, catalog: &'a Catalog) -> Self {
        Self { catalog, view: &place.view, history: &place.history }
    }

    /// Whether an event is among the [`Self::offered`].
    pub fn offers(self, id: &str) -> bool {
        let has_a_usable_window = |facts: &Facts| self.view.can_use_window(facts.window());
        self.view.is_enabled(id) && self.catalog.events.get(id).is_some_and(has_a_usable_window)
    }

    /// The enabled events of the windows that can be used, though perhaps in a menu or tab.
    pub fn offered(self) -> impl Iterator<Item = (&'a Id, &'a Facts)> {
        let enabled = self.view.events.iter().filter(|(_, shown)| shown.enabled);
        enabled
            .filter_map(move |(id, _)| self.catalog.events.get_key_value(id))
            .filter(move |(_, facts)| self.view.can_use_window(facts.window()))
    }

    /// The members of each long list beyond its sample. A menu that continues in a submenu of the
    /// same name, again and again, is one too, apart from an item that promises a dialog.
    pub fn surplus_choices(self) -> HashSet<&'a Id> {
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

/// Whether an item lies in a submenu of the same name as its menu, as in `More > More > Item`.
fn is_overflow(id: &str) -> bool {
    let menus = id.rsplit(" > ").skip(1);
    !id.ends_with(['.', '…'])
        && menus.clone().zip(menus.skip(1)).any(|(inner, outer)| inner == outer)
}
