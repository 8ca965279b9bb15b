//! Notices what a step changed in the contents of the screen.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use luthier_model::Address;
use serde::{Deserialize, Serialize};

use super::shown_errors::{errors_in, errors_of};
use crate::screen::{Screen, text};
use crate::{Node, Role};

/// A shorter text is whole in a node's value, where its clock can be masked.
const SHORT_TEXT: usize = 150;

/// A widget, label or title whose content a step changed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Change {
    pub address: String,
    /// It now differs from how it first looked, so the step would change it in a fresh app too.
    /// A message that merely faded meanwhile does not.
    pub is_new: bool,
    /// It is of a kind that may change by itself, as a gauge does.
    pub may_be_a_gauge: bool,
    pub errors: Vec<String>,
}

struct Content {
    digest: u64,
    /// Its lines that read like errors.
    errors: Vec<String>,
}

/// The contents that one launch has shown, by the identity of each node.
#[derive(Default)]
pub struct Watcher {
    /// The digest of each when it was first seen.
    first: HashMap<u32, u64>,
    latest: HashMap<u32, Content>,
}

/// A text without the parts that move by themselves.
fn steady(text: &str) -> String {
    if !text::has_digit(text) {
        text.to_owned()
    } else if text::is_memory_use(text) {
        text::without_numbers(text)
    } else {
        text::without_clock(text)
    }
}

fn digest(node: &Node) -> u64 {
    let is_text = matches!(node.role, Role::Text | Role::ReadOnlyText);
    let fingerprint = node.fingerprint.filter(|_| !is_text || node.value.len() >= SHORT_TEXT);
    let content = (steady(&node.caption), steady(&node.value), node.selected, fingerprint);
    BuildHasherDefault::<DefaultHasher>::default().hash_one(content)
}

fn has_content(node: &Node) -> bool {
    let is_in_a_chooser = matches!(node.role, Role::File | Role::Color);
    node.identity != 0
        && !is_in_a_chooser
        && !matches!(node.role, Role::Menu | Role::Popup | Role::Tab)
}

impl Watcher {
    /// Looks at the screen, and returns what differs from the last look. The widget that was
    /// `operated`, and the choices that it replaces, do not count.
    pub fn changes(&mut self, screen: &Screen, operated: Option<&Node>) -> Vec<Change> {
        let mut before = std::mem::take(&mut self.latest);
        let windows = screen.windows.iter().map(|window| screen.nodes[window.node].identity);
        let was_open: Vec<bool> = windows.map(|identity| before.contains_key(&identity)).collect();
        let mut changed = Vec::new();
        for (ix, node) in screen.nodes.iter().enumerate().filter(|(_, node)| has_content(node)) {
            let digest = digest(node);
            let first = self.first.get(&node.identity).copied();
            self.first.entry(node.identity).or_insert(digest);
            let mut earlier = before.remove(&node.identity);
            if let Some(unchanged) = earlier.take_if(|earlier| earlier.digest == digest) {
                self.latest.insert(node.identity, unchanged);
                continue;
            }
            let all_errors = errors_of(node);
            let is_operated = operated.is_some_and(|own| {
                own.identity == node.identity || (own.set.is_some() && own.set == node.set)
            });
            // Of what has just come into sight only texts count, as the effect tells of events.
            let is_said = matches!(node.role, Role::Label | Role::ReadOnlyText);
            if was_open[screen.window_of(ix)] && !is_operated && (earlier.is_some() || is_said) {
                let is_fresh = |error: &&String| earlier.iter().all(|e| !e.errors.contains(error));
                let is_a_passing_count = earlier.is_none() && text::has_digit(&node.caption);
                let is_set_by_hand = node.role == Role::Text || node.role.is_switch();
                let change = Change {
                    address: String::new(),
                    is_new: first != Some(digest) && !is_a_passing_count,
                    may_be_a_gauge: earlier.is_some() && !is_set_by_hand,
                    errors: all_errors.iter().filter(is_fresh).cloned().collect(),
                };
                changed.push((ix, change));
            }
            self.latest.insert(node.identity, Content { digest, errors: all_errors });
        }
        with_addresses(screen, changed)
    }
}

/// The messages that the last step showed and a timer has since taken away.
pub fn flashes(screen: &Screen) -> Vec<Change> {
    let change = |(ix, node): (usize, &Node)| {
        let errors = errors_in(&node.flashes);
        // With a number in it, it may be an earlier reading of a gauge.
        let is_new = node.flashes.lines().any(|line| !text::has_digit(line));
        (ix, Change { address: String::new(), is_new, may_be_a_gauge: false, errors })
    };
    let flashed = screen.nodes.iter().enumerate().filter(|(_, node)| !node.flashes.is_empty());
    with_addresses(screen, flashed.map(change).collect())
}

/// Leaves out what has no address.
fn with_addresses(screen: &Screen, changed: Vec<(usize, Change)>) -> Vec<Change> {
    let is_reading =
        |ix: usize| screen.widget_at(ix).is_none() && !screen.nodes[ix].role.is_window();
    let mut readings = HashMap::new();
    if changed.iter().any(|&(ix, _)| is_reading(ix)) {
        readings.extend(screen.readings().iter().map(|one| (one.node, &one.address)));
    }
    let address = |ix: usize| match screen.widget_at(ix) {
        Some(widget) => Some(widget.address.clone()),
        None if is_reading(ix) => readings.get(&ix).copied().cloned(),
        None => Some(Address::of_window(&screen.windows[screen.window_of(ix)].name)),
    };
    let named = |(ix, change)| Some(Change { address: address(ix)?.to_string(), ..change });
    changed.into_iter().filter_map(named).collect()
}
