//! A model as a person sees it: windows, menus and tabs, what they hold and what shows them.
//!
//! A ripped model says this outright. For a hand-written one it is read from the ids, where they
//! are addresses, and otherwise from the groups.

use std::collections::HashMap;

use indexmap::IndexMap;
use luthier_model::{Action, Address, Effect, Event, EventIx, Graph, Kind};

/// A position in [`Outline::containers`].
pub(crate) type ContainerIx = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Sort {
    Window,
    Menu,
    Tab,
}

#[derive(Debug, Default)]
pub(crate) struct Container {
    /// The events directly inside it, in the model's order.
    pub members: Vec<EventIx>,
    pub openers: Vec<EventIx>,
}

/// Where an event is.
#[derive(Debug)]
pub(crate) struct Seat {
    pub window: ContainerIx,
    pub parent: ContainerIx,
    /// Its position among its parent's members.
    pub rank: usize,
    /// The containers that it can show.
    pub shows: Vec<ContainerIx>,
    pub address: Option<Address>,
}

pub(crate) struct Outline<'g> {
    pub graph: &'g Graph,
    pub containers: IndexMap<(Sort, String), Container>,
    pub seats: Vec<Seat>,
}

/// Everything that an event was seen to do.
pub(crate) fn effects(event: &Event) -> impl Iterator<Item = &Effect> {
    std::iter::once(&event.effect).chain(event.cases.iter().map(|case| &case.effect))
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
        let mut at_start = vec![false; outline.containers.len()];
        for event in graph.starts(luthier_model::DEFAULT_STATE).into_iter().flat_map(|s| s.ones()) {
            at_start[outline.seats[event].parent] = true;
        }
        for (ix, event) in graph.events().iter().enumerate() {
            let mut shows = match graph.is_ripped() {
                true => outline.observed(event),
                false if matches!(event.kind, Kind::Reveals | Kind::Opens) => {
                    let parents = graph.follows(ix).ones().map(|next| outline.seats[next].parent);
                    parents.filter(|&parent| !at_start[parent]).collect()
                }
                false => Vec::new(),
            };
            shows.sort_unstable();
            shows.dedup();
            shows.retain(|&shown| shown != outline.seats[ix].parent);
            shows.iter().for_each(|&shown| outline.containers[shown].openers.push(ix));
            outline.seats[ix].shows = shows;
        }
        outline
    }

    fn seat(&mut self, ix: EventIx, event: &Event, group: Option<&str>) {
        let address = event.id.parse::<Address>().ok();
        let window = event.window.as_deref().or(address.as_ref().map(|a| a.window.as_str()));
        let parent = match (&event.menu, &event.tab, &address) {
            (Some(menu), ..) => Some((Sort::Menu, menu.clone())),
            (_, Some(tab), _) => Some((Sort::Tab, tab.clone())),
            _ if self.graph.is_ripped() => None,
            (.., Some(Address { window, path, .. })) => (path.len() > 1).then(|| {
                (Sort::Menu, format!("{window} > {}", path[..path.len() - 1].join(" > ")))
            }),
            _ => group.map(|group| (Sort::Menu, group.to_owned())),
        };
        let mut number = |key| {
            let entry = self.containers.entry(key);
            let number = entry.index();
            entry.or_default();
            number
        };
        let window = number((Sort::Window, window.unwrap_or_default().to_owned()));
        let parent = parent.map_or(window, number);
        let members = &mut self.containers[parent].members;
        self.seats.push(Seat { window, parent, rank: members.len(), shows: Vec::new(), address });
        members.push(ix);
    }

    fn observed(&self, event: &Event) -> Vec<ContainerIx> {
        let shown = effects(event).flat_map(|effect| {
            let windows = effect.opens.iter().map(|opened| (Sort::Window, &opened.window));
            windows.chain(effect.menu.iter().map(|menu| (Sort::Menu, menu)))
        });
        // A menu holds its items even if it was never enabled.
        let shown = shown.chain([(Sort::Tab, &event.id), (Sort::Menu, &event.id)]);
        shown.filter_map(|(sort, name)| self.find(sort, name)).collect()
    }

    pub fn find(&self, sort: Sort, name: &str) -> Option<ContainerIx> {
        self.containers.get_index_of(&(sort, name.to_owned()))
    }

    pub fn name(&self, container: ContainerIx) -> (Sort, &str) {
        let (sort, name) =
            self.containers.get_index(container).expect("a container's own number").0;
        (*sort, name)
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
