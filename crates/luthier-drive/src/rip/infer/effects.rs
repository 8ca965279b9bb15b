//! What a step changed, in the terms that the walker simulates.

use std::collections::{BTreeSet, HashMap, HashSet};

use luthier_model::{Effect, Event, Opened};

use crate::rip::catalog::Catalog;
use crate::rip::probe::Transition;
use crate::rip::screen_view::View;

/// A window, or a menu in it whose items are known only while it is open.
type Area<'a> = (&'a str, Option<&'a str>);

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
            let area = looks.area(&event.id).unwrap_or((window, None));
            let look = looks.areas.entry(area).or_default();
            look.events.insert(&event.id, !event.disabled);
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
                look.selected.extend(view.selected.contains(id).then_some(&**id));
            }
            looks.areas.extend(new);
        }
        looks
    }

    fn area(&self, id: &str) -> Option<Area<'a>> {
        self.catalog.events.get(id).map(|facts| (facts.window(), facts.scope.as_deref()))
    }

    /// Sets `hidden`, `disabled` and `selected`.
    pub fn describe(&self, event: &mut Event) {
        if let Some(look) = self.area(&event.id).and_then(|area| self.areas.get(&area)) {
            let enabled = look.events.get(event.id.as_str());
            event.hidden = enabled.is_none();
            event.disabled = enabled.map_or(event.disabled, |enabled| !enabled);
            event.selected = look.selected.contains(event.id.as_str());
        }
    }

    /// Whether `view` tells anything about the event.
    pub fn is_in_sight(&self, id: &str, view: &View) -> bool {
        self.area(id).is_some_and(|area| is_open(area, view))
    }

    /// Whether an event is known whenever its window is open.
    pub fn is_lasting(&self, id: &str) -> bool {
        self.area(id).is_some_and(|(_, scope)| scope.is_none())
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
        // To the walker, a second frame under the same name is the first one changed.
        let only_in = |a, b| {
            let beyond = View::windows_beyond(a, b);
            beyond.filter(|w| w.modal || b.window(&w.name).is_none()).collect::<Vec<_>>()
        };
        let (closed, opened) = (only_in(before, after), only_in(after, before));
        let is_reset = |area: Area| {
            !is_open(area, before) || closed.iter().chain(&opened).any(|w| w.name == area.0)
        };
        let reset =
            self.areas.iter().filter(|(area, _)| is_reset(**area) && is_open(**area, after));
        let ids = before.events.keys().chain(after.events.keys()).map(|id| &**id);
        let ids = ids.chain(reset.flat_map(|(_, look)| look.events.keys().copied()));
        let positions: BTreeSet<usize> =
            ids.filter_map(|id| self.catalog.events.get_index_of(id)).collect();

        let mut effect = Effect {
            closes: closed.iter().rev().map(|w| w.name.clone()).collect(),
            opens: (opened.iter())
                .map(|w| Opened {
                    window: w.name.clone(),
                    modal: w.modal,
                    message: w.message.clone(),
                })
                .collect(),
            menu: after.menus.last().cloned(),
            ..Effect::default()
        };
        for (id, facts) in positions.into_iter().filter_map(|ix| self.catalog.events.get_index(ix))
        {
            let area = (facts.window(), facts.scope.as_deref());
            let (was_enabled, was_selected) = match self.areas.get(&area) {
                _ if !is_open(area, after) => continue,
                Some(look) if is_reset(area) => {
                    (look.events.get(&**id) == Some(&true), look.selected.contains(&**id))
                }
                _ => (before.is_enabled(id), before.selected.contains(id)),
            };
            match (was_enabled, after.is_enabled(id)) {
                (false, true) => effect.enables.push(id.to_string()),
                (true, false) => effect.disables.push(id.to_string()),
                _ => {}
            }
            if !was_selected && after.selected.contains(id) && **id != *performed {
                effect.selects.push(id.to_string());
            }
        }
        effect
    }
}

fn is_open((window, scope): Area, view: &View) -> bool {
    view.window(window).is_some() && scope.is_none_or(|menu| view.menus.iter().any(|m| m == menu))
}
