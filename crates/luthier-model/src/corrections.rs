//! What a person, or a replay, knows better than the rip. It is kept in a file of its own and
//! applied to each new model.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::Path;

use schemars::JsonSchema;
use serde::Deserialize;

use crate::files::{self, FileError};
use crate::text::suggestion;
use crate::{Address, Edge, Effect, Event, Kind, Model};

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Corrections {
    /// The name for each window, by its title or by the name that it would get.
    pub windows: BTreeMap<String, String>,
    pub remove_events: Vec<String>,
    add_events: Vec<AddedEvent>,
    add_edges: Vec<Edge>,
    remove_edges: Vec<Edge>,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct AddedEvent {
    id: String,
    /// An event that is available in the same places and has the same effect.
    like: Option<String>,
    value: Option<String>,
}

/// An address as a rip would spell it.
fn tidy(written: &str) -> String {
    written.parse::<Address>().map_or(written.to_owned(), |address| address.to_string())
}

impl Corrections {
    pub fn load(path: &Path) -> Result<Self, FileError> {
        let corrections: Self = files::read_toml(path)?;
        let edges = corrections.add_edges.iter().chain(&corrections.remove_edges);
        let added = corrections.add_events.iter().flat_map(|e| e.like.iter().chain([&e.id]));
        let ends = edges.flat_map(|edge| edge.from.iter().chain([&edge.to]));
        for id in added.chain(ends).chain(&corrections.remove_events) {
            if let Err(why) = id.parse::<Address>() {
                return Err(FileError::new(path, format!("\"{id}\" is not an address: {why}")));
            }
        }
        Ok(corrections)
    }

    /// Corrects a ripped model, which must then be linked. Returns what no longer fits it.
    pub fn apply(&self, model: &mut Model) -> Vec<String> {
        let mut misfits = Vec::new();
        let mut known = |id: &str, model: &Model| {
            let ids = || model.events.iter().map(|event| event.id.as_str());
            let position = ids().position(|own| own == tidy(id));
            if position.is_none() {
                misfits.push(format!("the model has no \"{id}\"{}", suggestion(id, ids())));
            }
            position
        };
        let former_ids: HashMap<String, String> = (model.events.iter())
            .flat_map(|event| event.former_ids().map(|id| (id.to_owned(), event.id.clone())))
            .collect();
        let present = |written: &str| {
            let id = tidy(written);
            former_ids.get(&id).cloned().unwrap_or(id)
        };
        for added in &self.add_events {
            let Ok(address) = added.id.parse::<Address>() else { continue };
            let like = added.like.as_ref().map(|like| known(&present(like), model));
            if like != Some(None) && model.events.iter().all(|event| event.id != tidy(&added.id)) {
                add(model, &address, like.flatten(), added.value.clone());
            }
        }
        for (edges, possible) in [(&self.add_edges, true), (&self.remove_edges, false)] {
            for edge in edges {
                if edge.from.iter().chain([&edge.to]).all(|id| known(&present(id), model).is_some())
                {
                    let edge =
                        Edge { from: edge.from.as_deref().map(present), to: present(&edge.to) };
                    model.overrule(edge, possible);
                }
            }
        }
        let removed: HashSet<String> = self.remove_events.iter().map(|id| present(id)).collect();
        model.remove_events(|event| removed.contains(&event.id));
        misfits
    }
}

fn add(model: &mut Model, address: &Address, like: Option<usize>, value: Option<String>) {
    let (id, label) = (address.to_string(), address.path.last().cloned());
    let event = match like.map(|ix| &model.events[ix]) {
        Some(like) => Event {
            traits: Default::default(),
            former: None,
            also_former: Vec::new(),
            tab_set: None,
            ..like.clone()
        },
        None => {
            let mut holder = Address { ordinal: None, action: None, ..address.clone() };
            holder.path.pop();
            let holder = model.events.iter().find(|event| event.id == holder.to_string());
            let menu = holder.and_then(|holder| holder.effect.menu.clone());
            let tab = holder.filter(|holder| holder.tab_set.is_some()).map(|tab| tab.id.clone());
            Event {
                kind: Kind::Acts,
                window: Some(address.window.clone()),
                menu,
                tab,
                ..Event::default()
            }
        }
    };
    if let Some(like) = like.map(|ix| model.events[ix].id.clone()) {
        model.switch_together(&id, &like);
    }
    model.events.push(Event { id, label, value, ..event });
}

impl Model {
    fn effects_mut(&mut self) -> impl Iterator<Item = &mut Effect> {
        let own = self.events.iter_mut().flat_map(|event| {
            event.cases.iter_mut().map(|case| &mut case.effect).chain([&mut event.effect])
        });
        own.chain(self.launches.values_mut())
    }

    /// Lets whatever enables or disables the event `like` do the same to `id`.
    pub fn switch_together(&mut self, id: &str, like: &str) {
        for effect in self.effects_mut() {
            for list in [&mut effect.enables, &mut effect.disables] {
                if list.iter().any(|other| other == like) {
                    list.push(id.to_owned());
                }
            }
        }
    }

    /// Adds an event that acts, in the menu or tab that its address names.
    pub fn add_event(&mut self, address: &Address) {
        add(self, address, None, None);
    }

    /// Makes an edge possible or impossible, whatever the simulation says.
    pub fn overrule(&mut self, edge: Edge, possible: bool) {
        self.added_edges.retain(|other| *other != edge);
        self.removed_edges.retain(|other| *other != edge);
        if possible { &mut self.added_edges } else { &mut self.removed_edges }.push(edge);
    }

    /// Takes events out of a ripped model, with all that refers to them. It must then be linked.
    pub fn remove_events(&mut self, unwanted: impl Fn(&Event) -> bool) {
        let mut gone: HashSet<String> = HashSet::new();
        loop {
            let inside =
                |event: &Event| event.tab.iter().chain(&event.menu).any(|id| gone.contains(id));
            let more: Vec<Event> =
                self.events.extract_if(.., |e| unwanted(e) || inside(e)).collect();
            if more.is_empty() {
                break;
            }
            gone.extend(more.into_iter().map(|event| event.id));
        }
        for effect in self.effects_mut() {
            for ids in [&mut effect.enables, &mut effect.disables, &mut effect.selects] {
                ids.retain(|id| !gone.contains(id));
            }
        }
        for event in &mut self.events {
            event.cases.retain(|case| {
                let when = &case.condition;
                let ids = when
                    .enabled
                    .iter()
                    .chain(&when.disabled)
                    .chain(&when.after)
                    .chain(when.holds.keys());
                !ids.chain(&when.opened_by).any(|id| gone.contains(id))
            });
        }
        for path in &mut self.paths {
            let end = path.steps.iter().position(|step| gone.contains(&step.event));
            path.steps.truncate(end.unwrap_or(usize::MAX));
        }
        self.ways.retain(|_, way| !way.steps.iter().any(|step| gone.contains(&step.event)));
        for edges in [&mut self.added_edges, &mut self.removed_edges] {
            edges.retain(|edge| !edge.from.iter().chain([&edge.to]).any(|id| gone.contains(id)));
        }
        self.unexplored.retain(|unexplored| !gone.contains(&unexplored.event));
    }
}
