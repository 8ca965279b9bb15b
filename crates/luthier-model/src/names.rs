//! Keeps the names of a suite's tests distinct.

use std::collections::HashMap;

/// The names in use, each with the last number that was put after it.
#[derive(Debug, Default)]
pub struct Names(HashMap<String, usize>);

impl Names {
    /// Takes `wanted` if it is free, and otherwise `wanted (2)`, `wanted (3)` and so on.
    pub fn claim(&mut self, wanted: &str) -> String {
        let mut name = wanted.to_owned();
        let mut number = self.0.get(wanted).copied().unwrap_or(1);
        while self.0.contains_key(&name) {
            number += 1;
            name = format!("{wanted} ({number})");
        }
        self.0.insert(name.clone(), 1);
        self.0.insert(wanted.to_owned(), number);
        name
    }
}
