//! What a GUI shows at one moment, and how two such states differ.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::digests::DIGESTS;
use crate::separators::id_with_slashes;

/// The property of being there at all.
pub const SHOWN: &str = "shown";

/// Every window has this property, and no widget.
pub const TITLE: &str = "title";

pub const TEXT: &str = "text";

/// A line for each row of a table, list or tree, with ` | ` between its cells.
pub const CELLS: &str = "cells";

/// Begins the name of a property that tells what earlier releases stored, where that was something
/// else. It serves to compare with their baselines, and is not stored.
pub const FORMER: &str = "former ";

/// The addresses that the first naming and the second gave a widget, where they are others.
pub const FORMER_ADDRESSES: [&str; 2] = ["former address", "former address 2"];

/// Marks a control inside a widget, which the releases of those namings did not see.
pub const FORMERLY_UNSEEN: &str = "former absence";

/// In a state that was put into an earlier naming, the widget's address of today.
const PRESENT_ADDRESS: &str = "former address 3";

/// Properties that are `false` or empty are left out.
pub type Properties = BTreeMap<String, String>;

/// Each window by its name, and each widget and label by its address.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct GuiState(pub BTreeMap<String, Properties>);

/// The widgets that differ from the state before. Those that went are `null`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub(super) struct Change(BTreeMap<String, Option<Properties>>);

/// One property that is not as it was.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Difference {
    pub widget: String,
    pub property: String,
    /// The part of a table or text that `expected` and `actual` quote, such as `row 5, column 2`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub place: Option<String>,
    pub expected: String,
    pub actual: String,
}

impl Difference {
    /// Of a whole property, with no place in it.
    fn whole(widget: &str, property: &str, expected: &str, actual: &str) -> Self {
        Self {
            widget: widget.to_owned(),
            property: property.to_owned(),
            place: None,
            expected: expected.to_owned(),
            actual: actual.to_owned(),
        }
    }

    pub(super) fn is_of_a_text(&self) -> bool {
        matches!(self.property.as_str(), TEXT | CELLS | TITLE)
    }
}

/// Whether a property is one of the widget, and not about another property.
pub(super) fn is_compared(name: &str) -> bool {
    !name.starts_with(FORMER) && !name.ends_with(DIGESTS)
}

/// A property's value, and what its absence stands for.
fn read<'a>(properties: &'a Properties, name: &str) -> &'a str {
    let otherwise = if matches!(name, "disabled" | "selected" | "modal") { "false" } else { "" };
    properties.get(name).map_or(otherwise, String::as_str)
}

impl GuiState {
    /// The same state, in which a widget with a path in its name goes by the name that it has in
    /// `other`, which may be from another system.
    pub(super) fn named_as_in(&self, other: &Self) -> Cow<'_, Self> {
        let only_in = |own: &Self, lacking: &Self| -> BTreeMap<String, String> {
            let with_paths = own.0.keys().filter(|name| name.contains(['/', '\\']));
            let unpaired = with_paths.filter(|&name| !lacking.0.contains_key(name));
            unpaired.map(|name| (id_with_slashes(name), name.clone())).collect()
        };
        let (theirs, mut state) = (only_in(other, self), Cow::Borrowed(self));
        for (plain, own) in only_in(self, other) {
            if let Some(name) = theirs.get(&plain) {
                let properties = state.to_mut().0.remove(&own).unwrap_or_default();
                state.to_mut().0.insert(name.clone(), properties);
            }
        }
        state
    }

    pub fn windows(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str).filter(|name| self.is_window(name))
    }

    pub(super) fn is_window(&self, name: &str) -> bool {
        self.0.get(name).is_some_and(|properties| properties.contains_key(TITLE))
    }

    /// Each widget with each of its properties and that one's value.
    pub(super) fn values(&self) -> impl Iterator<Item = (&str, &str, &str)> {
        self.0.iter().flat_map(|(widget, properties)| {
            let own = properties.iter().filter(|(name, _)| is_compared(name));
            own.map(move |(name, value)| (widget.as_str(), name.as_str(), value.as_str()))
        })
    }

    /// A widget's address, and its others, which a mask may have.
    pub(super) fn names_of<'a>(&'a self, widget: &'a str) -> Vec<&'a str> {
        let other = |property: &str| self.0.get(widget)?.get(property).map(String::as_str);
        let others = FORMER_ADDRESSES.into_iter().chain([PRESENT_ADDRESS]).filter_map(other);
        [widget].into_iter().chain(others).collect()
    }

    /// With the shortened texts that the first release stored.
    pub(super) fn with_cut_values(mut self) -> Self {
        for properties in self.0.values_mut() {
            for name in [TEXT, CELLS, TITLE] {
                if let Some(value) = properties.remove(&format!("{FORMER}{name}")) {
                    properties.insert(name.to_owned(), value);
                }
            }
        }
        self
    }

    /// With each widget under the address that it has in `property`, one of [`FORMER_ADDRESSES`].
    /// A repair may have given it a later one in `beside`, and then it has that.
    pub(super) fn with_former_addresses(&self, property: &str, beside: &Self) -> Self {
        let former = |widget: &str| self.0[widget].get(property).map_or(widget, |it| it).to_owned();
        let seen = || self.0.iter().filter(|(_, own)| !own.contains_key(FORMERLY_UNSEEN));
        let in_use: BTreeSet<String> = seen().map(|(widget, _)| former(widget)).collect();
        let convert = |(widget, properties): (&String, &Properties)| {
            let mut address = former(widget);
            if !beside.0.contains_key(&address) {
                let is_stored =
                    |name: &&str| beside.0.contains_key(*name) && !in_use.contains(*name);
                let later = self.names_of(widget).into_iter().find(is_stored);
                address = later.map_or(address, str::to_owned);
            }
            let mut properties = properties.clone();
            if address != *widget {
                properties.insert(PRESENT_ADDRESS.to_owned(), widget.clone());
            }
            (address, properties)
        };
        Self(seen().map(convert).collect())
    }

    /// The windows and widgets that only one state has, or that differ between the two.
    fn names_that_differ<'a>(&'a self, other: &'a Self) -> BTreeSet<&'a String> {
        let changed_or_gone = self.0.iter().filter(|&(name, own)| other.0.get(name) != Some(own));
        let added = other.0.keys().filter(|name| !self.0.contains_key(*name));
        changed_or_gone.map(|(name, _)| name).chain(added).collect()
    }

    pub(super) fn change_to(&self, next: &Self) -> Change {
        let names = self.names_that_differ(next).into_iter();
        Change(names.map(|name| (name.clone(), next.0.get(name).cloned())).collect())
    }

    pub(super) fn apply(&mut self, change: &Change) {
        for (name, properties) in &change.0 {
            match properties {
                Some(properties) => self.0.insert(name.clone(), properties.clone()),
                None => self.0.remove(name),
            };
        }
    }

    /// A window that only one state has is one difference, whatever it holds.
    pub fn differences(&self, actual: &Self) -> Vec<Difference> {
        let names = self.names_that_differ(actual);
        let lone_windows =
            names.iter().filter(|name| self.is_window(name) != actual.is_window(name));
        let prefixes: Vec<String> = lone_windows.map(|window| format!("{window} > ")).collect();
        let mut found = Vec::new();
        for widget in names {
            if prefixes.iter().any(|prefix| widget.starts_with(prefix)) {
                continue;
            }
            match (self.0.get(widget), actual.0.get(widget)) {
                (Some(was), Some(is)) => {
                    for name in changed_properties(was, is) {
                        found.push(Difference::whole(
                            widget,
                            name,
                            read(was, name),
                            read(is, name),
                        ));
                    }
                }
                (Some(_), None) => found.push(Difference::whole(widget, SHOWN, "true", "false")),
                (None, _) => found.push(Difference::whole(widget, SHOWN, "false", "true")),
            }
        }
        found
    }
}

fn changed_properties<'a>(was: &'a Properties, is: &'a Properties) -> BTreeSet<&'a String> {
    let has_changed = |name: &&String| {
        let digests = format!("{name}{DIGESTS}");
        read(was, name) != read(is, name) || was.get(&digests) != is.get(&digests)
    };
    let mut names: BTreeSet<&String> = was.keys().chain(is.keys()).collect();
    names.retain(|name| is_compared(name) && has_changed(name));
    names
}
