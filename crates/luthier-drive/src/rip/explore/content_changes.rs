//! Notices what a step changed in the contents of the screen, and which errors it brought up.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use luthier_model::Address;
use luthier_model::wording::reads_like_an_error;

use crate::screen::{Screen, text};
use crate::{Node, Role};

/// A window with no more widgets than this is a message, whatever its class.
const SMALL_WINDOW: usize = 8;
/// A shorter text is whole in a node's value, where its clock can be masked.
const SHORT_TEXT: usize = 150;
const LONGEST_ERROR: usize = 300;

/// A widget, label or title whose content a step changed.
#[derive(Clone, Debug)]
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
    first: HashMap<u32, u64>,
    latest: HashMap<u32, Content>,
}

fn digest(node: &Node) -> u64 {
    let steady = |text: &str| match text::has_digit(text) {
        true if text::is_memory_use(text) => text::without_numbers(text),
        true => text::without_clock(text),
        false => text.to_owned(),
    };
    let is_text = matches!(node.role, Role::Text | Role::ReadOnlyText);
    let fingerprint = node.fingerprint.filter(|_| !is_text || node.value.len() >= SHORT_TEXT);
    let content = (steady(&node.caption), steady(&node.value), node.selected, fingerprint);
    BuildHasherDefault::<DefaultHasher>::default().hash_one(content)
}

fn quote(error: &str) -> String {
    text::without_numbers(error.trim()).chars().take(LONGEST_ERROR).collect()
}

fn errors(node: &Node) -> Vec<String> {
    let said = match node.role {
        Role::Label | Role::Link if node.caption.ends_with(':') => "",
        Role::Label | Role::Link | Role::Frame | Role::Dialog => &node.caption,
        // A log may well be left editable. One line that can be edited is a value.
        Role::Text if node.ending.contains('\n') => &node.ending,
        Role::ReadOnlyText | Role::List | Role::Table => &node.ending,
        _ => "",
    };
    errors_in(said)
}

fn errors_in(text: &str) -> Vec<String> {
    text.lines().filter(|line| reads_like_an_error(line)).map(quote).collect()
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
            let earlier = before.remove(&node.identity);
            if earlier.as_ref().is_some_and(|earlier| earlier.digest == digest) {
                self.latest.extend(earlier.map(|earlier| (node.identity, earlier)));
                continue;
            }
            let all_errors = errors(node);
            let is_operated = operated.is_some_and(|own| {
                own.identity == node.identity || own.set.is_some() && own.set == node.set
            });
            // The events that come into sight are the effect's matter.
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
        readings.extend(screen.readings().into_iter().map(|one| (one.node, one.address)));
    }
    let address = |ix: usize| match screen.widget_at(ix) {
        Some(widget) => Some(widget.address.clone()),
        None if is_reading(ix) => readings.get(&ix).cloned(),
        None => Some(Address::of_window(&screen.windows[screen.window_of(ix)].name)),
    };
    let named = |(ix, change)| Some(Change { address: address(ix)?.to_string(), ..change });
    changed.into_iter().filter_map(named).collect()
}

/// What the small windows say that are not among those of the identities `known`, if they are errors.
pub fn errors_in_new_windows(screen: &Screen, known: &HashSet<u32>) -> Vec<String> {
    let mut errors = Vec::new();
    for (position, window) in screen.windows.iter().enumerate() {
        let node = &screen.nodes[window.node];
        let widgets = screen.widgets.iter().filter(|widget| widget.window == position);
        let roles = widgets.map(|widget| screen.nodes[widget.node].role);
        let controls: Vec<Role> = roles.filter(|&role| role != Role::Shortcut).collect();
        let is_a_form = controls.len() > SMALL_WINDOW || has_an_empty_field(screen, position);
        if known.contains(&node.identity) || is_a_form && !node.message_box {
            continue;
        }
        let texts = screen.texts(position, &[Role::Label, Role::ReadOnlyText]);
        let said = texts.collect::<Vec<_>>().join(" ");
        if node.error_box || reads_like_an_error(&said) {
            errors.push(quote(if said.is_empty() { &node.caption } else { &said }));
        } else if reads_like_an_error(&node.caption) {
            errors.push(quote(&format!("{}: {said}", node.caption)));
        }
    }
    errors
}

/// An empty field asks for a value. The labels around it are no message.
fn has_an_empty_field(screen: &Screen, window: usize) -> bool {
    screen.widgets.iter().filter(|widget| widget.window == window).any(|widget| {
        let node = &screen.nodes[widget.node];
        node.role == Role::Text && node.value.is_empty()
    })
}

/// The errors that an app shows as it has started.
pub fn errors_at_start(screen: &Screen) -> Vec<String> {
    let labels = screen.nodes.iter().filter(|node| node.role == Role::Label);
    let mut all: Vec<String> = labels.flat_map(errors).collect();
    all.extend(
        errors_in_new_windows(screen, &HashSet::new())
            .into_iter()
            .filter(|_| screen.windows.len() > 1),
    );
    all
}
