//! What a GUI shows at one moment, and how two such states differ.

use std::collections::{BTreeMap, BTreeSet};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The property of being there at all.
pub const SHOWN: &str = "shown";

/// Every window has this property, and no widget.
pub const TITLE: &str = "title";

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
    pub expected: String,
    pub actual: String,
}

/// A property's value, and what its absence stands for.
fn read<'a>(properties: &'a Properties, name: &str) -> &'a str {
    let otherwise = if matches!(name, "disabled" | "selected" | "modal") { "false" } else { "" };
    properties.get(name).map_or(otherwise, String::as_str)
}

impl GuiState {
    pub fn windows(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str).filter(|name| self.is_window(name))
    }

    pub(super) fn is_window(&self, name: &str) -> bool {
        self.0.get(name).is_some_and(|properties| properties.contains_key(TITLE))
    }

    fn names<'a>(&'a self, other: &'a Self) -> BTreeSet<&'a String> {
        let mut names = BTreeSet::new();
        for (a, b) in [(self, other), (other, self)] {
            names.extend(a.0.iter().filter(|&(name, own)| b.0.get(name) != Some(own)).map(|e| e.0));
        }
        names
    }

    pub(super) fn change_to(&self, next: &Self) -> Change {
        Change(self.names(next).into_iter().map(|n| (n.clone(), next.0.get(n).cloned())).collect())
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
        let names = self.names(actual);
        let alone = |name: &&&String| self.is_window(name) != actual.is_window(name);
        let insides: Vec<String> = names.iter().filter(alone).map(|w| format!("{w} > ")).collect();
        let mut found = Vec::new();
        for widget in names.into_iter().filter(|n| !insides.iter().any(|w| n.starts_with(w))) {
            let mut differs = |property: &str, expected: &str, actual: &str| {
                let [property, expected, actual] = [property, expected, actual].map(str::to_owned);
                found.push(Difference { widget: widget.clone(), property, expected, actual });
            };
            match (self.0.get(widget), actual.0.get(widget)) {
                (Some(a), Some(b)) => {
                    let all: BTreeSet<&String> = a.keys().chain(b.keys()).collect();
                    for name in all.into_iter().filter(|name| read(a, name) != read(b, name)) {
                        differs(name, read(a, name), read(b, name));
                    }
                }
                (a, b) => differs(SHOWN, &a.is_some().to_string(), &b.is_some().to_string()),
            }
        }
        found
    }
}
