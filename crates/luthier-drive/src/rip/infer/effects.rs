//! What a step changed, in the terms that the walker simulates.

use std::collections::{BTreeSet, HashMap, HashSet};

use luthier_model::{Effect, Event, Opened};

use crate::rip::catalog::{Catalog, Facts};
use crate::rip::probe::Transition;
use crate::rip::screen_view::{OpenWindow, View};

/// A window, or a menu in it whose items are known only while it is open.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Area<'a> {
    window: &'a str,
    menu: Option<&'a str>,
}

impl<'a> Area<'a> {
    fn of(facts: &'a Facts) -> Self {
        Self { window: facts.window(), menu: facts.scope.as_deref() }
    }

    fn is_open(self, view: &View) -> bool {
        view.window(self.window).is_some()
            && self.menu.is_none_or(|menu| view.menus.iter().any(|open| open == menu))
    }
}

/// How each area looked when it was first seen. An effect says only what differs from that.
pub struct FirstLooks<'a> {
    catalog: &'a Catalog,
    areas: HashMap<Area<'a>, Look<'a>>,
}

#[derive(Default)]
struct Look<'a> {
    /// Whether each event that was there was enabled.
    events: HashMap<&'a str, bool>,
    selected: HashSet<&'a str>,
    ticked: HashMap<&'a str, bool>,
}

impl<'a> FirstLooks<'a> {
    /// `earlier` holds events of an earlier rip, whose windows keep the looks that they have there.
    pub fn new(
        catalog: &'a Catalog,
        earlier: impl Iterator<Item = &'a Event>,
        views: impl Iterator<Item = &'a View>,
    ) -> Self {
        let mut looks = Self { catalog, areas: HashMap::new() };
        for event in earlier.filter(|event| !event.hidden) {
            let window = event.window.as_deref().unwrap_or_default();
            let area = looks.area(&event.id).unwrap_or(Area { window, menu: None });
            let look = looks.areas.entry(area).or_default();
            look.events.insert(&event.id, !event.disabled);
            look.ticked.extend(event.ticked.map(|ticked| (event.id.as_str(), ticked)));
            look.selected.extend(event.selected.then_some(event.id.as_str()));
        }
        for view in views {
            let mut new = HashMap::<Area, Look>::new();
            for (id, shown) in &view.events {
                let Some(area) = looks.area(id).filter(|area| !looks.areas.contains_key(area))
                else {
                    continue;
                };
                let look = new.entry(area).or_default();
                look.events.insert(id, shown.enabled);
                look.ticked.extend(shown.ticked.map(|ticked| (&**id, ticked)));
                look.selected.extend(view.selected.contains(id).then_some(&**id));
            }
            looks.areas.extend(new);
        }
        looks
    }

    fn area(&self, id: &str) -> Option<Area<'a>> {
        self.catalog.events.get(id).map(Area::of)
    }

    /// Sets `hidden`, `disabled`, `selected` and `ticked`.
    pub fn describe(&self, event: &mut Event) {
        if let Some(look) = self.area(&event.id).and_then(|area| self.areas.get(&area)) {
            let enabled = look.events.get(event.id.as_str());
            event.hidden = enabled.is_none();
            event.disabled = enabled.map_or(event.disabled, |enabled| !enabled);
            event.ticked = look.ticked.get(event.id.as_str()).copied();
            event.selected = look.selected.contains(event.id.as_str());
        }
    }

    /// Whether `view` tells anything about the event.
    pub fn is_in_sight(&self, id: &str, view: &View) -> bool {
        self.area(id).is_some_and(|area| area.is_open(view))
    }

    /// Whether an event is known whenever its window is open.
    pub fn is_lasting(&self, id: &str) -> bool {
        self.area(id).is_some_and(|area| area.menu.is_none())
    }

    pub fn launch(&self, view: &View) -> Effect {
        self.change(&View::default(), view, "")
    }

    pub fn effect(&self, transition: &Transition) -> Effect {
        let change = (transition.after.as_ref())
            .map(|after| self.change(&transition.before, after, &transition.step.event));
        Effect {
            exits: transition.exits,
            fault: transition.fault.clone(),
            ..change.unwrap_or_default()
        }
    }

    fn change(&self, before: &View, after: &View, performed: &str) -> Effect {
        let closed: Vec<&OpenWindow> = before.windows_opened_since(after).collect();
        let opened: Vec<&OpenWindow> = after.windows_opened_since(before).collect();
        let as_opened = |window: &&OpenWindow| Opened {
            window: window.name.clone(),
            modal: window.modal,
            message: window.message.clone(),
        };
        let mut effect = Effect {
            closes: closed.iter().rev().map(|window| window.name.clone()).collect(),
            opens: opened.iter().map(as_opened).collect(),
            menu: after.menus.last().cloned(),
            ..Effect::default()
        };

        // A walker gives an area its first look when it comes into sight, so that is what the
        // effect has to change there.
        let is_reset = |area: Area| {
            !area.is_open(before) || closed.iter().chain(&opened).any(|w| w.name == area.window)
        };
        let mut ids: Vec<&str> =
            before.events.keys().chain(after.events.keys()).map(|id| &**id).collect();
        for (&area, look) in &self.areas {
            if is_reset(area) && area.is_open(after) {
                ids.extend(look.events.keys());
            }
        }
        for (id, facts) in self.in_catalog_order(&ids) {
            let area = Area::of(facts);
            if !area.is_open(after) {
                continue;
            }
            let (was_enabled, was_selected) = match self.areas.get(&area) {
                Some(look) if is_reset(area) => {
                    (look.events.get(id) == Some(&true), look.selected.contains(id))
                }
                _ => (before.is_enabled(id), before.selected.contains(id)),
            };
            match (was_enabled, after.is_enabled(id)) {
                (false, true) => effect.enables.push(id.to_owned()),
                (true, false) => effect.disables.push(id.to_owned()),
                _ => {}
            }
            if !was_selected && after.selected.contains(id) && id != performed {
                effect.selects.push(id.to_owned());
            }
        }
        effect
    }

    /// Each of these events once, in an order that every rip repeats.
    fn in_catalog_order(&self, ids: &[&str]) -> impl Iterator<Item = (&'a str, &'a Facts)> {
        let events = &self.catalog.events;
        let positions: BTreeSet<usize> =
            ids.iter().filter_map(|&id| events.get_index_of(id)).collect();
        positions
            .into_iter()
            .filter_map(|ix| events.get_index(ix))
            .map(|(id, facts)| (&**id, facts))
    }
}
