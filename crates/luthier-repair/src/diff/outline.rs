//! A model as a person sees it: windows, menus and tabs, what they hold and what shows them.
//!
//! A ripped model says this outright. For a hand-written one it is read from the ids, where they
//! are addresses, and otherwise from the groups.

use std::collections::HashMap;

use indexmap::IndexMap;
use luthier_model::{Action, Address, DEFAULT_STATE, Event, EventIx, Graph, Kind};

/// A position in [`Outline::containers`].
pub(crate) type ContainerIx = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum ContainerKind {
    Window,
    Menu,
    Tab,
}

#[derive(Debug, Default)]
pub(crate) struct Container {
    /// The events directly inside it, in the model's order.
    pub members: Vec<EventIx>,
    /// The events that can show it.
    pub openers: Vec<EventIx>,
}

/// Where an event is.
#[derive(Debug)]
pub(crate) struct Seat {
    pub window: ContainerIx,
    /// The menu or tab that holds it, or else its window.
    pub parent: ContainerIx,
    /// Its position among its parent's members.
    pub rank: usize,
    /// The containers that it can show.
    pub shows: Vec<ContainerIx>,
    pub address: Option<Address>,
}

pub(crate) struct Outline<'g> {
    pub graph: &'g Graph,
    pub containers: IndexMap<(ContainerKind, String), Container>,
    /// For each event, where it is.
    pub seats: Vec<Seat>,
}

impl<'g> Outline<'g> {
    pub fn new(graph: &'g Graph) -> Self {
        let mut first_group = HashMap::new();
        for (name, members) in graph.model().groups.iter().rev() {
            first_group.extend(members.iter().map(|id| (id.as_str(), name.as_str())));
        }
        let mut outline = Self { graph, containers: IndexMap::new(), seats: Vec::new() };
        for (ix, event) in graph.events().iter().enumerate() {
            outline.seat(ix, event, first_group.get(event.id.as_str()).copied());
        }
        outline.connect_openers();
        outline
    }

    /// Notes which containers each event shows, and which events show each container.
    fn connect_openers(&mut self) {
        let graph = self.graph;
        let mut shown_at_start = vec![false; self.containers.len()];
        for event in graph.starts(DEFAULT_STATE).into_iter().flat_map(|set| set.ones()) {
            shown_at_start[self.seats[event].parent] = true;
        }
        for (ix, event) in graph.events().iter().enumerate() {
            let mut shows = if graph.is_ripped() {
                self.seen_to_show(event)
            } else if matches!(event.kind, Kind::Reveals | Kind::Opens) {
                let parents = graph.follows(ix).ones().map(|next| self.seats[next].parent);
                parents.filter(|&parent| !shown_at_start[parent]).collect()
            } else {
                Vec::new()
            };
            shows.sort_unstable();
            shows.dedup();
            shows.retain(|&shown| shown != self.seats[ix].parent);
            for &shown in &shows {
                self.containers[shown].openers.push(ix);
            }
            self.seats[ix].shows = shows;
        }
    }

    /// Puts the next event into its container. `group` is the first group that lists it.
    fn seat(&mut self, ix: EventIx, event: &Event, group: Option<&str>) {
        let address = event.id.parse::<Address>().ok();
        let window = event.window.as_deref().or(address.as_ref().map(|a| a.window.as_str()));
        let parent = match (&event.menu, &event.tab, &address) {
            (Some(menu), ..) => Some((ContainerKind::Menu, menu.clone())),
            (_, Some(tab), _) => Some((ContainerKind::Tab, tab.clone())),
            _ if self.graph.is_ripped() => None,
            (.., Some(Address { window, path, .. })) => (path.len() > 1).then(|| {
                (ContainerKind::Menu, format!("{window} > {}", path[..path.len() - 1].join(" > ")))
            }),
            _ => group.map(|group| (ContainerKind::Menu, group.to_owned())),
        };
        let mut number = |key| {
            let entry = self.containers.entry(key);
            let number = entry.index();
            entry.or_default();
            number
        };
        let window = number((ContainerKind::Window, window.unwrap_or_default().to_owned()));
        let parent = parent.map_or(window, number);
        let members = &mut self.containers[parent].members;
        self.seats.push(Seat { window, parent, rank: members.len(), shows: Vec::new(), address });
        members.push(ix);
    }

    fn seen_to_show(&self, event: &Event) -> Vec<ContainerIx> {
        let shown = event.effects().flat_map(|effect| {
            let windows = effect.opens.iter().map(|opened| (ContainerKind::Window, &opened.window));
            windows.chain(effect.menu.iter().map(|menu| (ContainerKind::Menu, menu)))
        });
        // A menu holds its items even if it was never enabled.
        let shown =
            shown.chain([(ContainerKind::Tab, &event.id), (ContainerKind::Menu, &event.id)]);
        shown.filter_map(|(kind, name)| self.find(kind, name)).collect()
    }

    pub fn find(&self, kind: ContainerKind, name: &str) -> Option<ContainerIx> {
        self.containers.get_index_of(&(kind, name.to_owned()))
    }

    fn key(&self, container: ContainerIx) -> &(ContainerKind, String) {
        let (key, _) = self.containers.get_index(container).expect("a container's own number");
        key
    }

    pub fn kind(&self, container: ContainerIx) -> ContainerKind {
        self.key(container).0
    }

    pub fn name(&self, container: ContainerIx) -> &str {
        &self.key(container).1
    }

    /// The events directly inside the containers that `event` can show.
    pub fn shown_by(&self, event: EventIx) -> impl Iterator<Item = EventIx> {
        let containers = self.seats[event].shows.iter().map(|&shown| &self.containers[shown]);
        containers.flat_map(|container| container.members.iter().copied())
    }

    /// The text that a person sees on an event. A hand-written one goes by its id.
    pub fn label(&self, event: EventIx) -> &str {
        let stored = &self.graph.events()[event];
        match (&stored.label, &self.seats[event].address) {
            (Some(label), _) => label,
            _ if self.graph.is_ripped() => "",
            (None, Some(address)) => address.path.last().map_or("", String::as_str),
            (None, None) => &stored.id,
        }
    }

    /// The event's action, where it is not its widget's usual one.
    pub fn action(&self, event: EventIx) -> Option<&Action> {
        self.seats[event].address.as_ref()?.action.as_ref()
    }
}
