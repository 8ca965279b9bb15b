//! A ripped model's behaviour with names turned into indices, so that a walker's step is cheap.

use std::collections::HashMap;

use fixedbitset::FixedBitSet;
use indexmap::IndexSet;

use crate::graph::{Ids, InvalidModel};
use crate::{Condition, Effect, Event, EventIx, Model};

/// Menus and tabs nest no deeper than this; a longer chain is taken for a cycle.
pub(crate) const MAX_NESTING: usize = 64;

#[derive(Clone, Debug)]
pub(crate) struct Change {
    pub closes: Vec<usize>,
    /// Each window, and whether it is modal.
    pub opens: Vec<(usize, bool)>,
    pub menu: Option<usize>,
    pub selects: Vec<EventIx>,
    pub enables: Vec<EventIx>,
    pub disables: Vec<EventIx>,
    pub exits: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Guard {
    pub opened_by: Option<EventIx>,
    pub enabled: Vec<EventIx>,
    pub disabled: Vec<EventIx>,
    pub after: Vec<EventIx>,
    /// Positions in [`Rules::held_values`].
    pub holds: Vec<usize>,
}

#[derive(Clone, Debug)]
pub(crate) struct Rule {
    pub window: usize,
    pub menu: Option<usize>,
    pub tab: Option<EventIx>,
    pub tab_set: Option<usize>,
    pub change: Change,
    /// In the order of [`Event::cases`].
    pub cases: Vec<(Guard, Change)>,
}

impl Rule {
    fn changes(&self) -> impl Iterator<Item = &Change> {
        self.cases.iter().map(|(_, change)| change).chain([&self.change])
    }
}

/// Names, numbered in the order of their first mention, each with the events that belong to it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Containers {
    pub names: IndexSet<String>,
    pub members: Vec<Vec<EventIx>>,
}

impl Containers {
    fn number(&mut self, name: &str) -> usize {
        let (ix, new) = self.names.insert_full(name.to_owned());
        if new {
            self.members.push(Vec::new());
        }
        ix
    }

    fn add(&mut self, name: &str, event: EventIx) -> usize {
        let ix = self.number(name);
        self.members[ix].push(event);
        ix
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Rules {
    pub events: Vec<Rule>,
    pub launches: HashMap<String, Change>,
    pub windows: Containers,
    pub menus: Containers,
    pub tab_sets: Containers,
    /// For each menu, the events outside it that open it.
    pub openers: HashMap<usize, Vec<EventIx>>,
    /// The events that some case asks about. Only these are remembered, to keep states few.
    pub remembered: FixedBitSet,
    /// The same for values, each with the event that is given it.
    pub held_values: IndexSet<(EventIx, String)>,
    /// The events that some event of their own window enables or disables.
    pub governed: FixedBitSet,
    /// After an event, or at the start, the events that are or are not available regardless.
    pub overruled: HashMap<Option<EventIx>, Vec<(EventIx, bool)>>,
}

impl Rules {
    pub fn new(model: &Model, ids: &Ids) -> Result<Self, InvalidModel> {
        let none = FixedBitSet::with_capacity(model.events.len());
        let mut rules = Self { remembered: none.clone(), governed: none, ..Self::default() };
        for (ix, event) in model.events.iter().enumerate() {
            let rule = rules.rule(ix, event, ids)?;
            for menu in
                rule.changes().filter_map(|c| c.menu).filter(|&menu| Some(menu) != rule.menu)
            {
                rules.openers.entry(menu).or_default().push(ix);
            }
            let switched = rule.changes().flat_map(|it| it.enables.iter().chain(&it.disables));
            rules
                .governed
                .extend(switched.filter(|&&it| model.events[it].window == event.window).copied());
            rules.events.push(rule);
        }
        for (edges, possible) in [(&model.added_edges, true), (&model.removed_edges, false)] {
            let owner = if possible { "added_edges" } else { "removed_edges" };
            for edge in edges {
                let from = edge.from.as_ref().map(|id| ids.require(id, owner)).transpose()?;
                let to = ids.require(&edge.to, owner)?;
                rules.overruled.entry(from).or_default().push((to, possible));
            }
        }
        for (state, effect) in &model.launches {
            let change = rules.change(effect, ids, state)?;
            rules.launches.insert(state.clone(), change);
        }
        for (ix, event) in model.events.iter().enumerate() {
            if rules.tabs_around(ix).nth(MAX_NESTING).is_some() {
                return Err(InvalidModel(format!("the `tab` of \"{}\" is in a cycle", event.id)));
            }
        }
        Ok(rules)
    }

    /// The tabs that hold `event`, innermost first.
    pub fn tabs_around(&self, event: EventIx) -> impl Iterator<Item = EventIx> {
        std::iter::successors(self.events[event].tab, |&tab| self.events[tab].tab)
    }

    fn rule(&mut self, ix: EventIx, event: &Event, ids: &Ids) -> Result<Rule, InvalidModel> {
        let id = &event.id;
        let window = event.window.as_ref().ok_or_else(|| {
            InvalidModel(format!("\"{id}\" needs a `window`, as the model has `launches`"))
        })?;
        let mut cases = Vec::new();
        for case in &event.cases {
            cases
                .push((self.guard(&case.condition, ids, id)?, self.change(&case.effect, ids, id)?));
        }
        Ok(Rule {
            window: self.windows.add(window, ix),
            menu: event.menu.as_ref().map(|menu| self.menus.add(menu, ix)),
            tab: event.tab.as_ref().map(|tab| ids.require(tab, id)).transpose()?,
            tab_set: event.tab_set.as_ref().map(|set| self.tab_sets.add(set, ix)),
            change: self.change(&event.effect, ids, id)?,
            cases,
        })
    }

    fn guard(&mut self, when: &Condition, ids: &Ids, owner: &str) -> Result<Guard, InvalidModel> {
        let after = ids.require_all(&when.after, owner)?;
        self.remembered.extend(after.iter().copied());
        let mut holds = Vec::new();
        for (id, value) in &when.holds {
            let field = ids.require(id, owner)?;
            self.remembered.insert(field);
            holds.push(self.held_values.insert_full((field, value.clone())).0);
        }
        Ok(Guard {
            holds,
            opened_by: when.opened_by.as_ref().map(|id| ids.require(id, owner)).transpose()?,
            enabled: ids.require_all(&when.enabled, owner)?,
            disabled: ids.require_all(&when.disabled, owner)?,
            after,
        })
    }

    fn change(&mut self, effect: &Effect, ids: &Ids, owner: &str) -> Result<Change, InvalidModel> {
        Ok(Change {
            closes: effect.closes.iter().map(|name| self.windows.number(name)).collect(),
            opens: effect.opens.iter().map(|o| (self.windows.number(&o.window), o.modal)).collect(),
            menu: effect.menu.as_ref().map(|menu| self.menus.number(menu)),
            selects: ids.require_all(&effect.selects, owner)?,
            enables: ids.require_all(&effect.enables, owner)?,
            disables: ids.require_all(&effect.disables, owner)?,
            exits: effect.exits,
        })
    }
}
