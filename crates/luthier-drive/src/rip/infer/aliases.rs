//! One widget under several addresses, like an Undo that names what it would undo. Whatever shows
//! one of them hides the others, though the rip saw it hide only the one that was there.

use std::collections::HashMap;

use indexmap::IndexSet;

use crate::rip::catalog::Catalog;
use crate::rip::probe::Transition;
use crate::rip::screen_view::View;

#[derive(Default)]
pub struct Aliases<'a> {
    sets: Vec<IndexSet<&'a str>>,
    set_of: HashMap<&'a str, usize>,
}

impl<'a> Aliases<'a> {
    pub fn new(catalog: &'a Catalog, transitions: impl Iterator<Item = &'a Transition>) -> Self {
        // The events that only the first view has, each with its widget and action.
        let only_in = |view: &'a View, other: &'a View| {
            let own = view.events_beyond(other);
            own.filter(|(_, shown)| shown.identity != 0).filter_map(|(id, shown)| {
                Some(((shown.identity, &catalog.events.get(id)?.action), &**id))
            })
        };
        let mut aliases = Self::default();
        for Transition { before, after, .. } in transitions {
            let Some(after) = after else { continue };
            let gone: HashMap<_, _> = only_in(before, after).collect();
            for (widget, new) in only_in(after, before) {
                if let Some(old) = gone.get(&widget) {
                    aliases.join(old, new);
                }
            }
        }
        aliases
    }

    /// The position of an address's set, which is made if it has none.
    fn set_with(&mut self, id: &'a str) -> usize {
        *self.set_of.entry(id).or_insert_with(|| {
            self.sets.push(IndexSet::from([id]));
            self.sets.len() - 1
        })
    }

    fn join(&mut self, a: &'a str, b: &'a str) {
        let kept = self.set_with(a);
        let merged = self.set_with(b);
        if kept != merged {
            let members = std::mem::take(&mut self.sets[merged]);
            self.set_of.extend(members.iter().map(|&id| (id, kept)));
            self.sets[kept].extend(members);
        }
    }

    /// All the addresses of an event's widget, if it has several.
    pub fn of(&self, id: &str) -> impl Iterator<Item = &'a str> {
        self.set_of.get(id).into_iter().flat_map(|&set| self.sets[set].iter().copied())
    }
}
